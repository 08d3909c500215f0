#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "server/table.hpp"

namespace maze::server {

struct Request {
  std::string method;
  std::string path;
  std::string body;
  std::string address;  ///< The client's
};

struct Response {
  unsigned status = 200;
  std::string type = "application/json";
  std::string body;
  std::string download_name{};
};

using Respond = std::function<void(Response)>;

/// Runs a job on the worker thread, and then what it returns on the hub's own.
using Offload = std::function<void(std::function<std::function<void()>()>)>;

Response response_for(const Refusal& refusal);

/// The message that tells a WebSocket of a refusal.
std::string message_for(const Refusal& refusal, std::optional<std::int64_t> echo = {});

/// All the games, and the protocol that reaches them. It knows nothing of sockets, and runs on one
/// thread; whatever takes more than a moment is offloaded.
class Hub {
 public:
  /// Restores the games in the folder. `address` is how others reach this server.
  Hub(std::filesystem::path folder, const std::string& address, Offload offload, Warn warn);

  void handle(const Request& request, const Respond& respond);
  void receive(const std::shared_ptr<Peer>& peer, const std::string& address,
               std::string_view text);
  void disconnect(const Peer& peer);
  /// To be called many times a second.
  void tick();

 private:
  struct Visit {
    std::shared_ptr<Table> table;
    std::size_t member;
    Allowance messages{limit::messages};
  };

  struct Client {
    Allowance wrong_guesses{limit::wrong_guesses};
    Allowance new_games{limit::new_games};
  };

  void create(const Request& request, const Respond& respond);
  Response open_table(const Order& order, detail::Session session);
  Response about_game(const Request& request, std::string_view code, std::string_view action);
  void greet(const std::shared_ptr<Peer>& peer, const std::string& address, const std::string& code,
             const std::string& token);
  void start_round(const std::shared_ptr<Table>& table, bool harder,
                   const std::shared_ptr<Peer>& host);
  std::shared_ptr<Table> find(const std::string& address, std::string_view code);
  void make_room();
  /// Makes a session on the worker, and hands it or the refusal back here.
  void prepare_session(std::function<detail::Setup()> make,
                       std::function<void(detail::Session)> use,
                       std::function<void(const Refusal&)> fail);
  /// The exception in flight as a refusal. A failure of the server's own is also reported.
  Refusal current_refusal() const;

  std::filesystem::path folder_;
  std::string link_prefix_;
  Offload offload_;
  Warn warn_;
  std::map<std::string, std::shared_ptr<Table>, std::less<>> tables_;
  std::unordered_map<const Peer*, Visit> visits_;
  std::unordered_map<std::string, Client> clients_;  // by address
  std::size_t waiting_jobs_ = 0;
};

}  // namespace maze::server
