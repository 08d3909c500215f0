#include "server/hub.hpp"

#include <random>
#include <sstream>

#include "base/text.hpp"
#include "game/next_maze.hpp"
#include "record/save.hpp"
#include "server/json.hpp"
#include "server/page.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr std::string_view games_path = "/api/games";
constexpr std::string_view code_letters = "BCDFGHJKMNPQRSTVWXZ";  // no vowels, so no words

Json json_of(const Refusal& refusal) {
  return {{"type", "refused"}, {"code", refusal.code}, {"message", refusal.what()}};
}

Response welcome(const Table& table, const Member& member, unsigned status) {
  return {.status = status,
          .body = text_of(
              {{"code", table.code()}, {"token", member.token}, {"seat", or_null(member.seat)}})};
}

}  // namespace

Response response_for(const Refusal& refusal) {
  return {.status = refusal.status, .body = text_of(json_of(refusal))};
}

std::string message_for(const Refusal& refusal, std::optional<std::int64_t> echo) {
  Json json = json_of(refusal);
  if (echo) json["id"] = *echo;
  return text_of(json);
}

Hub::Hub(std::filesystem::path folder, const std::string& address, Offload offload, Warn warn)
    : folder_(std::move(folder)),
      link_prefix_(address + "?game="),
      offload_(std::move(offload)),
      warn_(std::move(warn)) {
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    if (entry.path().extension() != ".json") continue;
    try {
      auto table = std::make_shared<Table>(Table::restore(entry.path(), link_prefix_));
      tables_.emplace(table->code(), std::move(table));
    } catch (const std::exception& error) {
      const std::string_view cause = error.what();
      warn_({.severity = Severity::warning,
             .file = entry.path(),
             .message = concat("this game is left as it is and not continued: ",
                               cause.substr(0, cause.find('\n')))});
    }
  }
}

Refusal Hub::current_refusal() const {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const Json::exception&) {
    return {400, "bad-request", "That is not a message of this protocol."};
  } catch (const std::exception& error) {
    warn_({.severity = Severity::warning, .message = error.what()});
    return {500, "failed", "The server could not store the game. Its console says why."};
  }
}

void Hub::handle(const Request& request, const Respond& respond) {
  try {
    const std::string_view path = request.path;
    if (path == games_path && request.method == "POST") return create(request, respond);
    if (path.starts_with(concat(games_path, '/'))) {
      const std::string_view rest = path.substr(games_path.size() + 1);
      const std::size_t slash = std::min(rest.find('/'), rest.size());
      return respond(about_game(request, rest.substr(0, slash), rest.substr(slash)));
    }
    const auto file = page_file(path);
    if (!file || request.method != "GET")
      throw Refusal(404, "not-found", "There is nothing at this address.");
    respond({.type = std::string(file->type), .body = std::string(file->content)});
  } catch (...) {
    respond(response_for(current_refusal()));
  }
}

std::shared_ptr<Table> Hub::find(const std::string& address, std::string_view code) {
  Allowance& guesses = clients_[address].wrong_guesses;
  if (!guesses.has_some(Clock::now()))
    throw Refusal(429, "too-many-tries",
                  "That was too many wrong codes. Wait a little, and try again.");
  std::string upper(code);
  std::transform(upper.begin(), upper.end(), upper.begin(), [](char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 32) : letter;
  });
  if (const auto table = tables_.find(upper); table != tables_.end()) return table->second;
  guesses.spend(Clock::now());
  throw Refusal(404, "no-such-game", "There is no game with this code.");
}

Response Hub::about_game(const Request& request, std::string_view code, std::string_view action) {
  const std::shared_ptr<Table> table = find(request.address, code);
  if (request.method == "POST" && action == "/join")
    return welcome(*table, table->admit(parse_joiner(request.body), true), 200);
  if (request.method == "GET" && action == "/qr.svg")
    return {.type = "image/svg+xml", .body = qr_svg(table->link())};
  if (request.method != "GET" || action != "/save")
    throw Refusal(404, "not-found", "There is nothing at this address.");
  if (!table->is_over())
    throw Refusal(409, "under-way",
                  "The save holds the whole maze, so it is given out when the game is over.");
  std::ostringstream save;
  write_save(save, table->session());
  return {.type = "text/plain; charset=utf-8",
          .body = save.str(),
          .download_name = table->code() + ".save"};
}

void Hub::prepare_session(std::function<Setup()> make, std::function<void(Session)> use,
                          std::function<void(const Refusal&)> fail) {
  if (waiting_jobs_ >= limit::waiting_jobs)
    throw Refusal(503, "busy", "The server is making many mazes just now. Try again in a moment.");
  ++waiting_jobs_;
  offload_([this, make = std::move(make), use = std::move(use),
            fail = std::move(fail)]() -> std::function<void()> {
    std::shared_ptr<Session> session;
    std::exception_ptr failure;
    try {
      session = std::make_shared<Session>(make());
    } catch (const Error& error) {
      failure = std::make_exception_ptr(Refusal(422, "bad-maze", error.what()));
    } catch (...) {
      failure = std::current_exception();
    }
    return [this, session, failure, use, fail] {
      --waiting_jobs_;
      try {
        if (failure) std::rethrow_exception(failure);
        use(std::move(*session));
      } catch (...) {
        fail(current_refusal());
      }
    };
  });
}

void Hub::create(const Request& request, const Respond& respond) {
  if (!clients_[request.address].new_games.spend(Clock::now()))
    throw Refusal(429, "too-many-games",
                  "That was many new games at once. Wait a little, and try again.");
  const auto order = std::make_shared<const Order>(parse_order(request.body));
  prepare_session(
      [order] { return prepare(*order); },
      [this, order, respond](Session session) { respond(open_table(*order, std::move(session))); },
      [respond](const Refusal& refusal) { respond(response_for(refusal)); });
}

/// At the limit, the game that has been deserted longest gives way, if it is over or long deserted.
void Hub::make_room() {
  if (tables_.size() < limit::games) return;
  std::shared_ptr<Table> oldest;
  for (const auto& [code, table] : tables_) {
    const auto since = table->empty_since();
    if (!since || (!table->is_over() && Clock::now() - *since < std::chrono::hours(1))) continue;
    if (!oldest || since < oldest->empty_since()) oldest = table;
  }
  if (!oldest)
    throw Refusal(503, "full", concat("The server has its limit of ", limit::games, " games."));
  oldest->retire();
  tables_.erase(oldest->code());
}

Response Hub::open_table(const Order& order, Session session) {
  make_room();
  const auto is_taken = [this](const std::string& code) {
    return tables_.contains(code) || exists(folder_ / (code + "-0.save")) ||
           exists(folder_ / (code + "-1.save"));
  };
  std::string code = secret(5, code_letters);
  while (is_taken(code)) code = secret(5, code_letters);

  const auto table = std::make_shared<Table>(Roster{code, {}, order.bots}, std::move(session),
                                             folder_, link_prefix_ + code);
  table->store();
  Response response = welcome(*table, table->admit(order.name, order.host_plays), 201);
  try {
    if (order.starts_at_once) start_round(table, false, nullptr);
  } catch (const Refusal&) {
    table->retire();
    throw;
  }
  tables_.emplace(code, table);
  return response;
}

void Hub::start_round(const std::shared_ptr<Table>& table, bool harder,
                      const std::shared_ptr<Peer>& host) {
  const bool needs_maze = !table->in_lobby();
  const auto make = [setup = table->next_round(), needs_maze, harder] {
    if (!needs_maze) return setup;
    // Not from the last seed, which is in a save that every player can have.
    Setup reseeded = setup;
    reseeded.options.seed = std::random_device{}();
    Setup next = next_setup(std::move(reseeded), harder);
    require_hostable(next.layout.game(), next.layout.place_count());
    return next;
  };
  const auto begin = [table](Session session) {
    table->set_preparing(false);
    table->begin_round(std::move(session));
  };
  prepare_session(make, begin, [table, host](const Refusal& refusal) {
    table->set_preparing(false);
    if (host) host->send(message_for(refusal));
  });
  table->set_preparing(true);
}

void Hub::greet(const std::shared_ptr<Peer>& peer, const std::string& address,
                const std::string& code, const std::string& token) {
  // The right token gets in, whatever others at the same address have been guessing.
  const auto named = tables_.find(code);
  const bool is_member = named != tables_.end() && named->second->find(token);
  const std::shared_ptr<Table> table = is_member ? named->second : find(address, code);
  const auto member = table->find(token);
  if (!member) {
    clients_[address].wrong_guesses.spend(Clock::now());
    throw Refusal(403, "wrong-token", "You have not joined this game.");
  }
  visits_.emplace(peer.get(), Visit{table, *member});
  table->attach(peer, *member);
}

void Hub::receive(const std::shared_ptr<Peer>& peer, const std::string& address,
                  std::string_view text) {
  const auto visit = visits_.find(peer.get());
  std::optional<std::int64_t> echo;
  if (visit != visits_.end() && !visit->second.messages.spend(Clock::now())) {
    peer->send(message_for({429, "flooding", "That was too many messages at once."}));
    return peer->close();
  }
  const bool is_stranger = visit == visits_.end();
  try {
    const Json message = Json::parse(text);
    const std::string type = message.at("type");
    if (is_stranger) {
      if (type != "hello") throw Refusal(403, "say-hello", "The first message must be hello.");
      return greet(peer, address, message.at("code"), message.at("token"));
    }
    const auto& [table, member, messages] = visit->second;
    if (type == "move") {
      if (message.contains("id") && message["id"].is_number_integer())
        echo = message["id"].get<std::int64_t>();
      const auto direction = parse_direction(message.at("direction").get<std::string>());
      if (!direction) throw Refusal(400, "bad-request", "A direction is N, E, S or W.");
      return table->move(*peer, member, *direction, echo, Clock::now());
    }
    if (type != "start" && type != "bot")
      throw Refusal(400, "bad-request", "That is not a message of this protocol.");
    if (member != 0) throw Refusal(403, "host-only", "Only the host can do that.");
    if (type == "start") {
      const bool is_under_way = !table->in_lobby() && !table->is_over();
      if (is_under_way && !message.value("abandon", false))
        throw Refusal(409, "under-way", "The game is under way.");
      return start_round(table, message.value("harder", false), peer);
    }
    table->hand_to_bot(message.at("seat").is_number_integer() ? message["seat"].get<int>() : -1);
  } catch (...) {
    peer->send(message_for(current_refusal(), echo));
    if (is_stranger) peer->close();
  }
}

void Hub::disconnect(const Peer& peer) {
  if (const auto visit = visits_.extract(&peer)) visit.mapped().table->detach(peer, Clock::now());
}

void Hub::tick() {
  const Clock::time_point now = Clock::now();
  std::erase_if(clients_, [now](const auto& client) {
    return client.second.wrong_guesses.is_full(now) && client.second.new_games.is_full(now);
  });
  for (auto entry = tables_.begin(); entry != tables_.end();) {
    Table& table = *entry->second;
    try {
      table.tick(now);
    } catch (...) {
      current_refusal();  // which reports it; the bot tries again at its next turn
    }
    const bool is_idle = now - table.empty_since().value_or(now) > limit::idle_game;
    if (is_idle) table.retire();
    entry = is_idle ? tables_.erase(entry) : std::next(entry);
  }
}

}  // namespace maze::server
