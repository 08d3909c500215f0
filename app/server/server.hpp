#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

#include "maze/diagnostic.hpp"
#include "server/protocol/proxy.hpp"

namespace maze::server {

struct ServerOptions {
  unsigned port = 8642;  ///< 0 for any free one
  bool lan = false;
  std::filesystem::path data;
  std::optional<std::chrono::days> keep;  ///< Without it, results are kept for ever
  std::optional<Proxy> proxy;
};

/// Hosts games until SIGINT or SIGTERM. `ready` is given the addresses, once they answer.
void serve(const ServerOptions& options,
           const std::function<void(const std::vector<std::string>&)>& ready, const Warn& warn);

}  // namespace maze::server
