#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "server/protocol/order.hpp"

namespace maze::cli {

/// All that a command said and wrote.
struct Outcome {
  Answer answer = yes;
  std::string printed;
  std::string file_name;  ///< Empty if it wrote no file
  std::string file;
  std::vector<std::string> notes;
};

/// Shuts this process off from the server's files, but for an upload if there is one, and runs the
/// command with its output and its notes caught. It can be done once.
Outcome run_confined(const Command& command, const Arguments& operands,
                     const std::optional<server::Upload>& upload);

}  // namespace maze::cli
