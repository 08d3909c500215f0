#include "cli/command.hpp"

namespace maze::cli {

std::vector<Command> all_commands() {
  return {play_command(), check_command(), solve_command(), convert_command()};
}

}  // namespace maze::cli
