#include "server/protocol/response.hpp"

#include <ostream>

#include "server/protocol/json.hpp"

namespace maze::server {

Response response_for(const Refusal& refusal) {
  return {.status = refusal.status, .body = text_of(json_of(refusal))};
}

void write_response(std::ostream& out, const Response& response) {
  out << text_of(
             {{"status", response.status}, {"type", response.type}, {"headers", response.headers}})
      << '\n'
      << response.body;
}

Response read_response(std::string text) {
  const std::size_t end = text.find('\n');
  const Json head = Json::parse(text.substr(0, end));
  text.erase(0, end + 1);
  return {head.at("status"), head.at("type"), std::move(text), head.at("headers")};
}

}  // namespace maze::server
