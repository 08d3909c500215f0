#include "server/protocol/conversations.hpp"

#include "server/protocol/json.hpp"

namespace maze::server {
namespace {

/// A message that only the host may send.
void obey_host(Games& games, const std::shared_ptr<Table>& table, const std::shared_ptr<Peer>& host,
               const Json& message) {
  if (message.at("type") == "bot") {
    const Json& seat = message.at("seat");
    return table->hand_to_bot(seat.is_number_integer() ? seat.get<int>() : -1, games.now());
  }
  const bool is_under_way = !table->in_lobby() && !table->is_over();
  if (is_under_way && !message.value("abandon", false))
    throw Refusal(409, "under-way", "The game is under way.");
  games.start_round(table, message.value("harder", false),
                    [host](const Refusal& refusal) { host->send(message_for(refusal)); });
}

}  // namespace

std::string message_for(const Refusal& refusal, std::optional<std::int64_t> echo) {
  Json json = json_of(refusal);
  if (echo) json["id"] = *echo;
  return text_of(json);
}

void Conversations::receive(const std::shared_ptr<Peer>& peer, const std::string& client,
                            std::string_view text) {
  const auto visit = visits_.find(peer.get());
  if (visit == visits_.end()) return greet(peer, client, text);
  if (visit->second.messages.spend(games_.now())) return obey(peer, visit->second, text);
  peer->send(message_for({429, "flooding", "That was too many messages at once."}));
  peer->close();
}

void Conversations::greet(const std::shared_ptr<Peer>& peer, const std::string& client,
                          std::string_view text) {
  try {
    const Json message = Json::parse(text);
    if (message.at("type").get<std::string>() != "hello")
      throw Refusal(403, "say-hello", "The first message must be hello.");
    const auto [table, member] =
        games_.find_member(client, message.at("code"), message.at("token").get<std::string>());
    visits_.emplace(peer.get(), Visit{table, member});
    table->attach(peer, member, games_.now());
  } catch (...) {
    peer->send(message_for(games_.current_refusal()));
    peer->close();
  }
}

void Conversations::obey(const std::shared_ptr<Peer>& peer, Visit& visit, std::string_view text) {
  std::optional<std::int64_t> echo;
  try {
    const Json message = Json::parse(text);
    const std::string type = message.at("type");
    if (type == "move") {
      if (message.contains("id") && message["id"].is_number_integer())
        echo = message["id"].get<std::int64_t>();
      const auto direction = parse_direction(message.at("direction").get<std::string>());
      if (!direction) throw Refusal(400, "bad-request", "A direction is N, E, S or W.");
      return visit.table->move(*peer, visit.member, *direction, echo, games_.now());
    }
    if (type != "start" && type != "bot")
      throw Refusal(400, "bad-request", "That is not a message of this protocol.");
    if (visit.member != 0) throw Refusal(403, "host-only", "Only the host can do that.");
    obey_host(games_, visit.table, peer, message);
  } catch (...) {
    peer->send(message_for(games_.current_refusal(), echo));
  }
}

void Conversations::disconnect(const Peer& peer) {
  if (const auto visit = visits_.extract(&peer)) visit.mapped().table->detach(peer, games_.now());
}

}  // namespace maze::server
