#include "cli/command.hpp"

namespace maze::cli {

std::vector<Command> all_commands() {
  return {play_command(),    replay_command(),   check_command(), solve_command(),
          convert_command(), generate_command(), draw_command(),  book_command(),
          serve_command(),   grade_command(),    arena_command()};
}

}  // namespace maze::cli
