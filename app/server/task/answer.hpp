// What a child process of the server does: it answers one request, and ends.
#pragma once

#include <string>

namespace maze::server {

/// Reads the body of a request to `/api/ROUTE` from standard input, and writes the response to
/// standard output.
void answer_request(const std::string& route);

}  // namespace maze::server
