#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/protocol/proxy.hpp"

namespace maze::server {

/// What this machine is called on its network.
struct Machine {
  std::string name;
  std::vector<std::string> addresses;  ///< IPv4, the likeliest first
};

/// The names by which this server may be reached.
class Site {
 public:
  /// Without `lan`, only this machine itself can reach it.
  Site(unsigned port, const std::optional<Machine>& lan, std::optional<Proxy> proxy = {});

  /// What to open in a browser: the best first.
  [[nodiscard]] const std::vector<std::string>& addresses() const { return addresses_; }

  /// Throws a `Refusal` unless a request names this server, and comes from its own page or from
  /// no page at all. This keeps other sites out, even by way of a name that they point here.
  void require_own(std::string_view host, std::string_view origin) const;

  /// What a Content-Security-Policy must allow for the WebSocket of a page that came from `host`.
  [[nodiscard]] std::string socket_sources(std::string_view host) const;

  /// Whom the limits apply to, for a request from `peer` with this `X-Forwarded-For`.
  [[nodiscard]] std::string client_of(const std::string& peer, std::string_view forwarded) const {
    return proxy_ ? proxy_->client_of(peer, forwarded) : peer;
  }
  /// Whether an address is this machine's or its proxy's.
  [[nodiscard]] bool is_own(std::string_view address) const {
    return is_loopback(address) || (proxy_ && proxy_->trusts(address));
  }

 private:
  bool lan_;
  std::optional<Proxy> proxy_;
  std::vector<std::string> names_{"localhost", "127.0.0.1", "[::1]"};
  std::vector<std::string> addresses_;
};

}  // namespace maze::server
