#pragma once

#include "server/protocol/conversations.hpp"
#include "server/protocol/routes.hpp"

namespace maze::server {

/// The whole protocol: it turns requests and messages into responses and messages. It knows nothing
/// of sockets or of the real time, and runs on one thread; whatever is slow is offloaded.
struct Hub {
  /// Restores the games in the folder.
  Hub(const std::filesystem::path& folder, const Site& site, Surroundings surroundings,
      std::optional<std::chrono::days> keep = {})
      : workshop(surroundings.run_task),
        games(folder, site.addresses().front(), std::move(surroundings), keep),
        routes(games, workshop, site),
        conversations(games) {}

  Workshop workshop;
  Games games;
  Routes routes;
  Conversations conversations;
};

}  // namespace maze::server
