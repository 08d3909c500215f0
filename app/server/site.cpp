#include "server/site.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "server/limits.hpp"

namespace maze::server {

using namespace detail;

namespace {

/// This machine's IPv4 addresses, with those of a typical home or school network first.
std::vector<std::string> lan_addresses() {
  std::vector<std::string> found;
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool usable =
        (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
    if (!usable || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    found.emplace_back(::inet_ntop(AF_INET,
                                   &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr,
                                   text.data(), text.size()));
  }
  ::freeifaddrs(first);
  std::stable_partition(found.begin(), found.end(),
                        [](const std::string& address) { return address.starts_with("192.168."); });
  return found;
}

}  // namespace

Site::Site(bool lan, unsigned port) : lan_(lan) {
  for (const std::string& address : lan ? lan_addresses() : std::vector<std::string>())
    addresses_.push_back(concat("http://", address, ':', port, '/'));
  addresses_.push_back(concat("http://127.0.0.1:", port, '/'));
  if (std::array<char, 256> name{}; lan && ::gethostname(name.data(), name.size() - 1) == 0) {
    names_.insert(names_.end(), {folded(name.data()), folded(name.data()) + ".local"});
  }
}

void Site::vet(std::string_view host, std::string_view origin) const {
  const std::string name = folded(host.ends_with(']') ? host : host.substr(0, host.rfind(':')));
  // Nobody can point a number at another machine, so on a network any address will do.
  in_addr ignored{};
  const bool is_number = lan_ && ::inet_pton(AF_INET, name.c_str(), &ignored) == 1;
  if (!is_number && std::find(names_.begin(), names_.end(), name) == names_.end()) {
    throw Refusal(403, "wrong-host", "This server answers only at the address that it printed.");
  }
  if (!origin.empty() && folded(origin) != folded(concat("http://", host)))
    throw Refusal(403, "wrong-origin", "Other sites may not use this server.");
}

}  // namespace maze::server
