#include "cli/command.hpp"

namespace maze::cli {

std::vector<Command> all_commands() {
  return {play_command(),    replay_command(),   check_command(), solve_command(),
          convert_command(), generate_command(), draw_command(),  book_command(),
          serve_command(),   grade_command(),    arena_command()};
}

Option word(std::string name, std::string value, const std::string& help, std::string& target,
            const std::vector<std::string_view>& words) {
  const std::vector<std::string> choices(words.begin(), words.end());
  const std::string list = detail::listed(choices, " or ");
  const auto take = [&target, choices, list](const std::string& given) {
    if (std::find(choices.begin(), choices.end(), given) == choices.end())
      throw Error(detail::quote(given) + " is not " + list);
    target = given;
  };
  return {std::move(name), std::move(value), help + ": " + list, take, choices};
}

}  // namespace maze::cli
