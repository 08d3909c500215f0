#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/protocol/games.hpp"
#include "server/protocol/site.hpp"

namespace maze::server {

struct Request {
  std::string method;
  std::string path;
  std::string host;
  std::string origin{};
  std::string body{};
  std::string client{};                  ///< Its address
  std::function<bool()> is_abandoned{};  ///< Whether the client has hung up; for any thread
};

inline constexpr std::string_view socket_path = "/api/socket";

/// The HTTP side of the protocol.
class Routes {
 public:
  Routes(Games& games, Workshop& workshop, Site site)
      : games_(games), workshop_(workshop), site_(std::move(site)) {}

  /// The refusal of a request whose host, origin, path or method will not do. It needs no body.
  [[nodiscard]] std::optional<Response> screen(const Request& request) const;

  /// The most that the body of a request to this path may have.
  static std::size_t body_limit(std::string_view path);
  /// The refusal of a longer one.
  static Refusal too_long(std::string_view path);
  /// Makes room for a body that is yet to be read, or throws a `Refusal`.
  Holdings::Share admit(const Request& request, std::size_t bytes);
  /// Counts a response that is yet to be sent. A command's that finds no room becomes a refusal.
  Holdings::Share hold(const Request& request, Response& response);

  /// Answers a request, now or later.
  void handle(Request request, const Respond& respond);

 private:
  Games& games_;
  Workshop& workshop_;
  Holdings holdings_;
  Site site_;
};

}  // namespace maze::server
