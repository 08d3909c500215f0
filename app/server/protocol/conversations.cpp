#include "server/protocol/conversations.hpp"

#include "server/protocol/json.hpp"

namespace maze::server {
namespace {

/// One message, and who sent it.
struct Said {
  Games& games;
  const std::shared_ptr<Table>& table;
  const std::shared_ptr<Peer>& peer;
  std::size_t member;
  const Json& message;
  Sender sender;
  Clock::time_point now;

  [[nodiscard]] Direction direction() const {
    const std::string word = message.at("direction");
    const bool is_shape = table->session().match().layout().shape() != nullptr;
    if (const auto direction = is_shape ? parse_compass_point(word) : parse_direction(word))
      return *direction;
    throw Refusal(400, "bad-request",
                  is_shape ? "A direction is N, NE, E and so on." : "A direction is N, E, S or W.");
  }
  [[nodiscard]] int seat() const {
    const Json& seat = message.at("seat");
    return seat.is_number_integer() ? seat.get<int>() : -1;
  }
};

void start_round(const Said& said) {
  const bool is_under_way = !said.table->in_lobby() && !said.table->is_over();
  if (is_under_way && !said.message.value("abandon", false))
    throw Refusal(409, "under-way", "The game is under way.");
  NextMaze maze = said.message.value("harder", false) ? NextMaze::harder : NextMaze::fresh;
  if (said.table->in_lobby() || said.message.value("same", false)) maze = NextMaze::same;
  said.games.start_round(said.table, maze, [host = said.peer](const Refusal& refusal) {
    host->send(message_for(refusal));
  });
}

void give_hint(const Said& said) {
  const Direction direction = said.table->hint(said.member, said.now);
  said.peer->send(text_of({{"type", "hint"}, {"direction", letters_of(direction)}}));
}

enum class From : std::uint8_t { anyone, host };

struct Verb {
  std::string_view type;
  From from;
  void (*obey)(const Said&);
};

constexpr std::array verbs{
    Verb{"move", From::anyone,
         [](const Said& it) { it.table->move(it.sender, it.member, it.direction(), it.now); }},
    Verb{"run", From::anyone,
         [](const Said& it) { it.table->run(it.sender, it.member, it.direction(), it.now); }},
    Verb{"halt", From::anyone, [](const Said& it) { it.table->halt(it.member); }},
    Verb{"hint", From::anyone, give_hint},
    Verb{"undo", From::anyone, [](const Said& it) { it.table->undo(it.member, it.now); }},
    Verb{"sit", From::anyone, [](const Said& it) { it.table->sit(it.member, it.now); }},
    Verb{"ping", From::anyone, [](const Said& it) { it.peer->send(R"({"type":"pong"})"); }},
    Verb{"start", From::host, start_round},
    Verb{"end", From::host, [](const Said& it) { it.table->end_round(it.now); }},
    Verb{"bot", From::host, [](const Said& it) { it.table->hand_to_bot(it.seat(), it.now); }},
    Verb{"remove", From::host, [](const Said& it) { it.table->remove(it.seat(), it.now); }},
};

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
    if (table->roster().members[member].removed) throw was_removed();
    const std::string projector_key = message.value("key", "");
    visits_.emplace(peer.get(), Visit{table, member});
    table->attach(peer, member, projector_key, games_.now());
  } catch (...) {
    peer->send(message_for(games_.current_refusal()));
    peer->close();
  }
}

void Conversations::obey(const std::shared_ptr<Peer>& peer, Visit& visit, std::string_view text) {
  Sender sender{peer};
  try {
    const Json message = Json::parse(text);
    const std::string type = message.at("type");
    if (message.contains("id") && message["id"].is_number_integer())
      sender.echo = message["id"].get<std::int64_t>();
    const auto* const verb = std::ranges::find(verbs, type, &Verb::type);
    if (verb == verbs.end())
      throw Refusal(400, "bad-request", "That is not a message of this protocol.");
    if (verb->from == From::host && !visit.table->is_host(visit.member)) throw host_only();
    verb->obey({games_, visit.table, peer, visit.member, message, sender, games_.now()});
  } catch (...) {
    sender.refuse(games_.current_refusal());
  }
}

void Conversations::disconnect(const Peer& peer) {
  if (const auto visit = visits_.extract(&peer)) visit.mapped().table->detach(peer, games_.now());
}

}  // namespace maze::server
