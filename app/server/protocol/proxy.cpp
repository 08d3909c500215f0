#include "server/protocol/proxy.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <optional>

#include "maze/diagnostic.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::server {

namespace {

/// The one spelling of an address. With `whole_network`, an IPv6 address is cut to its first 64
/// bits, since one subscriber can use all of the rest.
std::optional<std::string> canonical_address(std::string_view given, bool whole_network = false) {
  const std::string text(trimmed(given));
  in6_addr address{};
  if (::inet_pton(AF_INET, text.c_str(), &address) == 1) return text;
  if (::inet_pton(AF_INET6, text.c_str(), &address) != 1) return std::nullopt;
  std::array<char, INET6_ADDRSTRLEN> spelt{};
  if (IN6_IS_ADDR_V4MAPPED(&address))
    return ::inet_ntop(AF_INET, &address.s6_addr[12], spelt.data(), spelt.size());
  if (whole_network && !IN6_IS_ADDR_LOOPBACK(&address)) std::fill_n(&address.s6_addr[8], 8, 0);
  return ::inet_ntop(AF_INET6, &address, spelt.data(), spelt.size());
}

}  // namespace

bool is_loopback(std::string_view address) {
  return address.starts_with("127.") || address == "::1";
}

Proxy::Proxy(std::string_view url, const std::vector<std::string>& trusted) {
  const auto refuse = [url](const char* why) {
    return Error(concat("the address ", quote(url), why), "write it like https://maze.example.org");
  };
  const std::string text = folded(trimmed(url));
  const bool is_secure = text.starts_with("https://");
  if (!is_secure && !text.starts_with("http://")) throw refuse(" is not a web address");
  const std::string scheme = is_secure ? "https://" : "http://";
  std::string host = text.substr(scheme.size());
  if (host.ends_with('/')) host.pop_back();
  if (host.find_first_of("/?#") != std::string::npos)
    throw refuse(" has a path, but the pages need a host name of their own");

  const std::size_t colon = host.find(':');
  host_name_ = host.substr(0, colon);
  if (host_name_.empty() ||
      host_name_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-._") != std::string::npos)
    throw refuse(" needs a host name in ASCII");
  const std::uint16_t usual_port = is_secure ? 443 : 80;
  const auto port =
      colon == std::string::npos ? usual_port : parse_number<std::uint16_t>(host.substr(colon + 1));
  if (!port || port == 0) throw refuse(" has no valid port");
  origin_ = scheme + host_name_ + (port == usual_port ? "" : concat(':', *port));

  for (const std::string& given : trusted) {
    const auto address = canonical_address(given);
    if (!address) throw Error(concat("the proxy ", quote(given), " is not an IP address"));
    trusted_.push_back(*address);
  }
}

bool Proxy::trusts(std::string_view address) const {
  return trusted_.empty() ? is_loopback(address) : std::ranges::count(trusted_, address) > 0;
}

std::string Proxy::client_of(std::string peer, std::string_view forwarded) const {
  while (trusts(peer) && !forwarded.empty()) {
    const std::size_t comma = forwarded.rfind(',');
    const auto named = canonical_address(forwarded.substr(comma + 1));  // npos + 1 is 0
    if (!named) break;
    peer = *named;
    forwarded = forwarded.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  return canonical_address(peer, true).value_or(peer);
}

}  // namespace maze::server
