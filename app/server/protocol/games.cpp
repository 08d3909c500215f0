#include "server/protocol/games.hpp"

#include "maze/text.hpp"
#include "server/protocol/json.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr std::chrono::hours time_between_purges{1};

}  // namespace

Games::Games(std::filesystem::path folder, const std::string& address, Surroundings surroundings,
             std::optional<std::chrono::days> keep)
    : folder_(std::move(folder), surroundings.warn),
      link_prefix_(address + "?game="),
      surroundings_(std::move(surroundings)),
      keep_(keep) {
  purge();
  for (const std::filesystem::path& roster : folder_.rosters()) {
    try {
      auto table = std::make_shared<Table>(Table::restore(folder_, roster, link_prefix_, now()));
      tables_.emplace(table->code(), std::move(table));
    } catch (const std::exception& error) {
      const std::string_view cause = error.what();
      surroundings_.warn({.severity = Severity::warning,
                          .file = roster,
                          .message = concat("this game is left as it is and not continued: ",
                                            cause.substr(0, cause.find('\n')))});
    }
  }
}

Refusal Games::current_refusal() const {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const Json::exception&) {
    return {400, "bad-request", "That is not a message of this protocol."};
  } catch (const std::exception& error) {
    surroundings_.warn({.severity = Severity::warning, .message = error.what()});
    return not_stored();
  }
}

std::shared_ptr<Table> Games::find(const std::string& client, std::string_view code) {
  Allowance& guesses = clients_[client].wrong_guesses;
  if (!guesses.has_some(now()))
    throw Refusal(429, "too-many-tries",
                  "That was too many wrong codes. Wait a little, and try again.");
  std::string upper(code);
  std::transform(upper.begin(), upper.end(), upper.begin(), [](char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 32) : letter;
  });
  if (const auto table = tables_.find(upper); table != tables_.end()) return table->second;
  guesses.spend(now());
  throw Refusal(404, "no-such-game", "There is no game with this code.");
}

std::pair<std::shared_ptr<Table>, std::size_t> Games::find_member(const std::string& client,
                                                                  const std::string& code,
                                                                  std::string_view token) {
  // The right token gets in, whatever others at the same address have been guessing.
  const auto named = tables_.find(code);
  const bool is_member = named != tables_.end() && named->second->find(token);
  const std::shared_ptr<Table> table = is_member ? named->second : find(client, code);
  if (const auto member = table->find(token)) return {table, *member};
  clients_[client].wrong_guesses.spend(now());
  throw Refusal(403, "wrong-token", "You have not joined this game.");
}

void Games::require_worker() const {
  if (waiting_jobs_ >= limit::waiting_jobs)
    throw Refusal(503, "busy", "The server is making many mazes just now. Try again in a moment.");
}

void Games::prepare_round(std::function<Prepared()> make, std::function<void(Prepared)> use,
                          Fail fail) {
  ++waiting_jobs_;
  surroundings_.offload([this, make = std::move(make), use = std::move(use),
                         fail = std::move(fail)]() -> std::function<void()> {
    std::shared_ptr<Prepared> round;
    std::exception_ptr failure;
    try {
      round = std::make_shared<Prepared>(make());
    } catch (const Error& error) {
      failure = std::make_exception_ptr(Refusal(422, "bad-maze", error.what()));
    } catch (...) {
      failure = std::current_exception();
    }
    return [this, round, failure, use, fail] {
      --waiting_jobs_;
      try {
        if (failure) std::rethrow_exception(failure);
        use(std::move(*round));
      } catch (...) {
        fail(current_refusal());
      }
    };
  });
}

void Games::count_order(const std::string& client) {
  if (!clients_[client].new_games.spend(now()))
    throw Refusal(429, "too-many-games",
                  "That was many new games at once. Wait a little, and try again.");
}

void Games::create(Order order, Opened done, Fail fail) {
  const auto parsed = std::make_shared<const Order>(std::move(order));
  const auto today = std::chrono::floor<std::chrono::days>(surroundings_.date());
  folder_.require_room(now());
  require_worker();
  prepare_round([parsed, today] { return prepare(*parsed, today); },
                [this, parsed, done = std::move(done)](Prepared prepared) {
                  open_table(*parsed, std::move(prepared), done);
                },
                std::move(fail));
}

/// At the limit, the game that has been deserted longest gives way, if it is over or long deserted.
/// That is soon for a game of one: a class that plays alone leaves many of those behind.
void Games::make_room() {
  if (tables_.size() < limit::games) return;
  std::shared_ptr<Table> oldest;
  for (const auto& [code, table] : tables_) {
    const auto since = table->empty_since();
    const std::chrono::minutes patience(table->roster().members.size() == 1 ? 2 : 60);
    if (!since || (!table->is_over() && now() - *since < patience)) continue;
    if (!oldest || since < oldest->empty_since()) oldest = table;
  }
  if (!oldest)
    throw Refusal(503, "full", concat("The server has its limit of ", limit::games, " games."));
  retire(*oldest);
  tables_.erase(oldest->code());
}

/// A game whose results cannot be written keeps its files, and returns with the next start.
void Games::retire(Table& table) const {
  try {
    table.retire();
  } catch (...) {
    current_refusal();  // which reports it
  }
}

/// Deletes the games that are older than the server's owner wants to keep.
void Games::purge() {
  if (!keep_ || now() < next_purge_) return;
  next_purge_ = now() + time_between_purges;
  try {
    for (const std::string& code : folder_.unchanged_since(surroundings_.date() - *keep_)) {
      const auto table = tables_.find(code);
      if (table != tables_.end() && !table->second->empty_since()) continue;
      tables_.erase(code);
      folder_.remove_game(code);
    }
  } catch (...) {
    current_refusal();  // which reports it
  }
}

void Games::open_table(const Order& order, Prepared prepared, const Opened& done) {
  make_room();
  const std::string code = folder_.unused_code();
  const auto table = std::make_shared<Table>(
      Roster{
          .code = code, .bots = order.bots, .time_limit = order.time_limit, .maze = prepared.maze},
      std::move(prepared.session), folder_, link_prefix_ + code, now());
  table->store();
  table->admit(order.name, order.host_plays, now());
  try {
    if (order.starts_at_once) start_round(table, NextMaze::same, [](const Refusal&) {});
  } catch (const Refusal&) {
    table->retire();
    throw;
  }
  tables_.emplace(code, table);
  done(*table, prepared.notes);
}

void Games::start_round(const std::shared_ptr<Table>& table, NextMaze maze, Fail fail) {
  require_worker();
  MazeFacts last = table->roster().maze;
  last.is_repeat = maze == NextMaze::same && !table->in_lobby();
  prepare_round(
      [setup = table->plan_round(now()), last, maze] { return prepare_next(setup, last, maze); },
      [this, table](Prepared round) {
        table->begin_round(std::move(round.session), std::move(round.maze), now());
      },
      [table, fail = std::move(fail)](const Refusal& refusal) {
        table->call_off_round();
        fail(refusal);
      });
}

bool Games::tick() {
  const Clock::time_point time = now();
  bool has_moved = false;
  purge();
  std::erase_if(clients_, [time](const auto& client) {
    return client.second.wrong_guesses.is_full(time) && client.second.new_games.is_full(time);
  });
  for (auto entry = tables_.begin(); entry != tables_.end();) {
    Table& table = *entry->second;
    try {
      has_moved = table.tick(time) || has_moved;
    } catch (...) {
      current_refusal();  // which reports it; a bot tries again at its next turn
    }
    const bool is_idle = time - table.empty_since().value_or(time) > limit::idle_game;
    if (is_idle) retire(table);
    entry = is_idle ? tables_.erase(entry) : std::next(entry);
  }
  return has_moved;
}

}  // namespace maze::server
