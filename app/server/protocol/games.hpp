#pragma once

#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

#include "server/protocol/table.hpp"

namespace maze::server {

/// What the protocol needs from whatever runs it.
struct Surroundings {
  std::function<Clock::time_point()> now;
  /// Runs a job on another thread, and then what it returns on the protocol's own.
  std::function<void(std::function<std::function<void()>()>)> offload;
  Warn warn;
};

/// All the hosted games: it restores, opens, finds and retires them, within each client's limits.
/// What it will not do, it throws as a `Refusal`. A client is known by its address.
class Games {
 public:
  using Fail = std::function<void(const Refusal&)>;

  /// Restores the games in the folder. `address` is how others reach this server.
  Games(std::filesystem::path folder, const std::string& address, Surroundings surroundings);
  Games(const Games&) = delete;
  Games& operator=(const Games&) = delete;
  ~Games() = default;

  [[nodiscard]] Clock::time_point now() const { return surroundings_.now(); }

  /// Opens a game from the JSON of an order. Later, one of the two functions is called.
  void create(const std::string& client, std::string_view order,
              std::function<void(const Table&, const Member& host)> done, Fail fail);
  /// Begins the first round, or another in a new maze, once that is ready.
  void start_round(const std::shared_ptr<Table>& table, bool harder, Fail fail);

  /// The game with this code, in any letter case.
  std::shared_ptr<Table> find(const std::string& client, std::string_view code);
  /// The game with this code, and the index of its member with this token.
  std::pair<std::shared_ptr<Table>, std::size_t> find_member(const std::string& client,
                                                             const std::string& code,
                                                             std::string_view token);

  /// Moves at most one bot in each game, and retires idle games. It is to be called many times a
  /// second, and again as soon as nothing else is waiting if it returns true.
  bool tick();

  /// The exception in flight as a refusal. A failure of the server's own is also reported.
  Refusal current_refusal() const;

 private:
  struct Client {
    Allowance wrong_guesses{limit::wrong_guesses};
    Allowance new_games{limit::new_games};
  };

  void open_table(const Order& order, detail::Session session,
                  const std::function<void(const Table&, const Member&)>& done);
  [[nodiscard]] std::string unused_code() const;
  void make_room();
  /// Makes a session on the other thread, and hands it or the refusal back here.
  void prepare_session(std::function<detail::Setup()> make,
                       std::function<void(detail::Session)> use, Fail fail);

  std::filesystem::path folder_;
  std::string link_prefix_;
  Surroundings surroundings_;
  std::map<std::string, std::shared_ptr<Table>, std::less<>> tables_;
  std::unordered_map<std::string, Client> clients_;
  std::size_t waiting_jobs_ = 0;
};

}  // namespace maze::server
