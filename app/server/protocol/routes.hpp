#pragma once

#include <functional>
#include <map>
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
  std::string client{};  ///< Its address
};

/// The answer to `HEAD` has the body of that to `GET`, which is measured and not sent.
struct Response {
  unsigned status = 200;
  std::string type = "application/json";
  std::string body;
  std::map<std::string, std::string> headers{};
};

using Respond = std::function<void(Response)>;

inline constexpr std::string_view socket_path = "/api/socket";

Response response_for(const Refusal& refusal);

/// The HTTP side of the protocol.
class Routes {
 public:
  Routes(Games& games, Site site) : games_(games), site_(std::move(site)) {}

  /// The refusal of a request whose host, origin, path or method will not do. It needs no body.
  [[nodiscard]] std::optional<Response> screen(const Request& request) const;

  /// Answers a request, now or later.
  void handle(const Request& request, const Respond& respond);

 private:
  Games& games_;
  Site site_;
};

}  // namespace maze::server
