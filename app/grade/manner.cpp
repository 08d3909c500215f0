#include "grade/manner.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace maze::arena {
namespace {

constexpr std::string_view given_maze_name = "trial.txt";

}  // namespace

std::string_view Opening::maze_name() const {
  return delivery == Delivery::fixed ? fixed_maze_name : given_maze_name;
}

std::vector<std::string> Manner::lines_for(const Trial& trial) const {
  std::vector<std::string> lines = opening.lines;
  for (const auto move : trial.script)
    lines.emplace_back(move ? spelling[index_of(*move)] : nonsense_word);
  return lines;
}

std::vector<Opening> all_openings() {
  const std::vector<std::vector<std::string>> all_answers{
      {}, {"y"}, {"1"}, {"y", "y"}, {"1", "1"}, {"y", "1"}, {"1", "y"}};
  std::vector<Opening> openings;
  for (const std::vector<std::string>& answers : all_answers) {
    for (auto before = std::ssize(answers); before >= 0; --before) {
      std::vector<std::string> lines = answers;
      lines.emplace(lines.begin() + before, given_maze_name);
      openings.push_back({Delivery::prompt, lines});
    }
    openings.push_back({Delivery::fixed, answers});
    openings.push_back({Delivery::argument, answers});
  }
  return openings;
}

std::vector<Spelling> all_spellings(Game game) {
  std::vector<Spelling> spellings{{"N", "E", "S", "W"},
                                  {"n", "e", "s", "w"},
                                  {"North", "East", "South", "West"},
                                  {"north", "east", "south", "west"},
                                  {"u", "r", "d", "l"},
                                  {"up", "right", "down", "left"}};
  if (game == Game::race) std::rotate(spellings.begin(), spellings.end() - 2, spellings.end());
  return spellings;
}

std::string describe(const Manner& manner) {
  constexpr std::array deliveries{"the maze is named at a prompt", "the maze is an argument",
                                  "the maze is Maze.txt"};
  std::string text =
      detail::concat(deliveries[static_cast<std::size_t>(manner.opening.delivery)], "; typed: ");
  for (const std::string& line : manner.opening.lines) text += line + ", ";
  return detail::concat(text, "moves like ", manner.spelling[0]);
}

}  // namespace maze::arena
