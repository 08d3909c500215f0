// Requests and responses, apart from how they travel.
#pragma once

#include <iosfwd>
#include <map>

#include "server/protocol/limits.hpp"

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

/// The answer to `HEAD` has the body of that to `GET`, which is measured and not sent.
struct Response {
  unsigned status = 200;
  std::string type = "application/json";
  std::string body;
  std::map<std::string, std::string> headers{};
};

using Respond = std::function<void(Response)>;

inline Response response_for(const Refusal& refusal) {
  return {.status = refusal.status, .body = refusal.to_json()};
}

/// How a child hands a response to the server: a line of JSON, and then the body.
void write_response(std::ostream& out, const Response& response);
/// Throws if the text is not what `write_response` writes.
Response read_response(std::string text);

}  // namespace maze::server
