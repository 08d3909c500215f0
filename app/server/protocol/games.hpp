#pragma once

#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

#include "server/protocol/order.hpp"
#include "server/protocol/table.hpp"
#include "server/protocol/workshop.hpp"

namespace maze::server {

/// What the protocol needs from whatever runs it.
struct Surroundings {
  std::function<Clock::time_point()> now;
  /// Runs a job on another thread, and then what it returns on the protocol's own.
  std::function<void(std::function<std::function<void()>()>)> offload;
  Warn warn;
  /// The time on the calendar, for the daily maze.
  std::function<std::chrono::system_clock::time_point()> date = std::chrono::system_clock::now;
  RunTask run_task{};
};

/// All the hosted games: it restores, opens, finds and retires them, within each client's limits.
/// What it will not do, it throws as a `Refusal`. A client is known by its address.
class Games {
 public:
  using Fail = std::function<void(const Refusal&)>;
  /// Hears of a new game, whose host is its first member, and of what its file's reader noted.
  using Opened = std::function<void(const Table&, const std::vector<Diagnostic>& notes)>;

  /// Restores the games in the folder. `address` is how others reach this server. Only with `keep`
  /// is anything that was played ever deleted: that long after a game's last change.
  Games(std::filesystem::path folder, const std::string& address, Surroundings surroundings,
        std::optional<std::chrono::days> keep = {});
  Games(const Games&) = delete;
  Games& operator=(const Games&) = delete;
  ~Games() = default;

  [[nodiscard]] Clock::time_point now() const { return surroundings_.now(); }

  /// Counts a client's request for a new game, before any work is done on it.
  void count_order(const std::string& client);
  /// Opens a game. Later, one of the two functions is called.
  void create(Order order, Opened done, Fail fail);
  /// Begins the first round, or another, once its maze is ready.
  void start_round(const std::shared_ptr<Table>& table, NextMaze maze, Fail fail);

  /// The game with this code, in any letter case.
  std::shared_ptr<Table> find(const std::string& client, std::string_view code);
  /// The game with this code, and the index of its member with this token.
  std::pair<std::shared_ptr<Table>, std::size_t> find_member(const std::string& client,
                                                             const std::string& code,
                                                             std::string_view token);

  /// Makes at most one move in each game, and retires idle games. It is to be called many times a
  /// second, and again as soon as nothing else is waiting if it returns true.
  bool tick();

  /// The exception in flight as a refusal. A failure of the server's own is also reported.
  Refusal current_refusal() const;

 private:
  struct Client {
    Allowance wrong_guesses{limit::wrong_guesses};
    Allowance new_games{limit::new_games};
  };

  void open_table(const Order& order, Prepared prepared, const Opened& done);
  void make_room();
  void retire(Table& table) const;
  void purge();
  void require_worker() const;
  /// Prepares a round on the other thread, and hands it or the refusal back here.
  void prepare_round(std::function<Prepared()> make, std::function<void(Prepared)> use, Fail fail);

  GameFolder folder_;
  std::string link_prefix_;
  Surroundings surroundings_;
  std::optional<std::chrono::days> keep_;
  Clock::time_point next_purge_;
  std::map<std::string, std::shared_ptr<Table>, std::less<>> tables_;
  std::unordered_map<std::string, Client> clients_;
  std::size_t waiting_jobs_ = 0;
};

}  // namespace maze::server
