#include "grade/input_style.hpp"

#include <algorithm>

#include "maze/text.hpp"

namespace maze::grading {
namespace {

constexpr std::string_view given_maze_name = "trial.txt";

}  // namespace

std::string_view Preamble::maze_name() const {
  return name_source == NameSource::fixed ? fixed_maze_name : given_maze_name;
}

std::vector<std::string> InputStyle::lines_for(const Trial& trial) const {
  std::vector<std::string> lines = preamble.lines;
  for (const auto move : trial.script)
    lines.emplace_back(move ? spelling[index_of(*move)] : nonsense_word);
  return lines;
}

std::vector<Preamble> all_preambles() {
  const std::vector<std::vector<std::string>> all_answers{
      {}, {"y"}, {"1"}, {"y", "y"}, {"1", "1"}, {"y", "1"}, {"1", "y"}};
  std::vector<Preamble> preambles;
  for (const std::vector<std::string>& answers : all_answers) {
    for (auto before = std::ssize(answers); before >= 0; --before) {
      std::vector<std::string> lines = answers;
      lines.emplace(lines.begin() + before, given_maze_name);
      preambles.push_back({NameSource::prompt, lines});
    }
    preambles.push_back({NameSource::fixed, answers});
    preambles.push_back({NameSource::argument, answers});
  }
  return preambles;
}

std::vector<MoveWords> all_move_words(Game game) {
  std::vector<MoveWords> spellings{{"N", "E", "S", "W"},
                                   {"n", "e", "s", "w"},
                                   {"North", "East", "South", "West"},
                                   {"north", "east", "south", "west"},
                                   {"u", "r", "d", "l"},
                                   {"up", "right", "down", "left"}};
  if (game == Game::race) std::rotate(spellings.begin(), spellings.end() - 2, spellings.end());
  return spellings;
}

std::string describe(const InputStyle& style) {
  constexpr std::array deliveries{"the maze is named at a prompt", "the maze is an argument",
                                  "the maze is Maze.txt"};
  std::string text =
      concat(deliveries[static_cast<std::size_t>(style.preamble.name_source)], "; typed: ");
  for (const std::string& line : style.preamble.lines) text += line + ", ";
  return concat(text, "moves like ", style.spelling[0]);
}

}  // namespace maze::grading
