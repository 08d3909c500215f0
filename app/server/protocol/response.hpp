#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <string>

#include "server/protocol/limits.hpp"

namespace maze::server {

/// The answer to `HEAD` has the body of that to `GET`, which is measured and not sent.
struct Response {
  unsigned status = 200;
  std::string type = "application/json";
  std::string body;
  std::map<std::string, std::string> headers{};
};

using Respond = std::function<void(Response)>;

Response response_for(const Refusal& refusal);

/// How a child hands a response to the server: a line of JSON, and then the body.
void write_response(std::ostream& out, const Response& response);
/// Throws if the text is not what `write_response` writes.
Response read_response(std::string text);

}  // namespace maze::server
