#include "server/machine.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace maze::server {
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

Machine this_machine() {
  std::array<char, 256> name{};
  return {::gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "", lan_addresses()};
}

}  // namespace maze::server
