// The whole protocol: it turns requests and messages into responses and messages. It knows nothing
// of sockets or of the real time, and runs on one thread.
#pragma once

#include "server/protocol/folder_storage.hpp"
#include "server/protocol/routes.hpp"

namespace maze::server {

class Hub {
 public:
  /// Restores the games in the folder.
  Hub(const std::filesystem::path& folder, const Site& site,
      const hosting::Environment& environment, RunTask run_task = {});

  Routes& routes() { return routes_; }

  /// Takes a message from a WebSocket.
  void receive(const std::shared_ptr<hosting::Connection>& connection, const std::string& client,
               std::string_view message);
  void disconnect(const hosting::Connection& connection);
  /// As `hosting::Games::tick`.
  bool tick();

 private:
  std::function<Clock::time_point()> now_;
  FolderStorage storage_;
  hosting::Games games_;
  RateLimits rates_;
  Routes routes_;
  /// The messages that each connection may still send, once it has said hello.
  std::unordered_map<const hosting::Connection*, TokenBucket> allowances_;
};

}  // namespace maze::server
