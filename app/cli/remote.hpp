#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"

namespace maze::cli {

/// What differs while a command works for a client of the server, who has no command line.
struct Remote {
  Warn hear;               ///< In place of standard error
  std::size_t most_tiles;  ///< Or pixels
};

/// It is set only in the process that answers a request.
inline std::optional<Remote> remote;

/// Reads the body of a request to `/api/ROUTE` from standard input, and writes the response to
/// standard output. This is all that a child of the server does.
Answer answer_request(const std::string& route);

}  // namespace maze::cli
