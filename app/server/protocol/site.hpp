#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  Site(unsigned port, const std::optional<Machine>& lan);

  /// What to open in a browser: the best first.
  [[nodiscard]] const std::vector<std::string>& addresses() const { return addresses_; }

  /// Throws a `Refusal` unless a request names this server, and comes from its own page or from
  /// no page at all. This keeps other sites out, even by way of a name that they point here.
  void vet(std::string_view host, std::string_view origin) const;

 private:
  bool lan_;
  std::vector<std::string> names_{"localhost", "127.0.0.1", "[::1]"};
  std::vector<std::string> addresses_;
};

}  // namespace maze::server
