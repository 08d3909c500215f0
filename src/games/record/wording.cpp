#include "maze/wording.hpp"

#include <unordered_set>

#include "games/conventions.hpp"
#include "maze/braille.hpp"
#include "maze/geometry.hpp"
#include "maze/session.hpp"
#include "maze/sight.hpp"
#include "maze/text.hpp"
#include "maze/tile_maze.hpp"
#include "maze/unicode.hpp"
#include "model/direction_words.hpp"
#include "model/form.hpp"

namespace maze {

using namespace detail;

namespace {

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - text.size(), ' ') + text;
}

}  // namespace

bool has_large_board(const Match& match) {
  return form_of(match.layout()) != MazeForm::rooms && match.layout().place_count() > 2500;
}

std::string board_text(const Match& match, Spacing spacing,
                       const std::function<bool(Place)>& is_seen) {
  const Maze& maze = *match.tiles();
  std::unordered_set<Place> occupied;
  for (const Player& player : match.players()) occupied.insert(player.place);

  const std::size_t label = concat(maze.rows() - 1).size();
  const std::size_t digits = concat(maze.columns() - 1).size();
  const bool packed = spacing == Spacing::compact && digits == 1;
  const std::size_t cell = packed ? 1 : digits + 1;
  const std::string_view after_label = packed ? " " : "";

  std::string text = concat(std::string(label, ' '), after_label);
  for (int column = 0; column < maze.columns(); ++column)
    text += right_aligned(concat(column), cell);
  Place place = 0;
  for (int row = 0; row < maze.rows(); ++row) {
    text += concat('\n', right_aligned(concat(row), label), after_label);
    for (int column = 0; column < maze.columns(); ++column, ++place) {
      const char letter = occupied.contains(place) ? 'P' : letter_of(maze.tile({row, column}));
      text.append(cell - 1, ' ');
      text += !is_seen || is_seen(place) ? letter : '?';
    }
  }
  return text + '\n';
}

std::string board_text(const BrailleShape& shape, const Sight& sight) {
  constexpr Size printed_window{79, 23};  // a standard terminal, less a line for the prompt
  constexpr std::size_t max_characters = 200'000;
  const Match& match = sight.match();
  const Position focus = shape.middle(match.player(match.turn()).place);
  // Even a few cells make a large board, if they lie far apart.
  const bool is_large = has_large_board(match) || area(shape.size()) > max_characters;
  const Size extent = is_large ? printed_window : shape.size();
  const Position corner = extent == shape.size() ? Position{}
                                                 : Position{focus.row - extent.height / 2,
                                                            focus.column - extent.width / 2};
  const auto is_seen = [&sight](Place cell) { return sight.has_seen(cell); };
  BrailleShape::Window part = shape.window(corner, extent, is_seen);
  const auto mark = [&](Place cell, char32_t letter) {
    const Position at{shape.middle(cell).row - corner.row,
                      shape.middle(cell).column - corner.column};
    if (contains(extent, at) && is_seen(cell))
      part.rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)] = letter;
  };
  for (const Place goal : match.layout().goals()) mark(goal, 'E');
  for (const Player& player : match.players()) mark(player.place, 'P');

  std::string lines;
  for (const std::u32string& row : part.rows) {
    const std::size_t length = row.find_last_not_of(' ') + 1;
    for (const char32_t character : row.substr(0, length)) append_utf8(lines, character);
    if (length > 0) lines += '\n';
  }
  return lines;
}

std::string position_text(const Match& match, int player) {
  const Place place = match.player(player).place;
  const std::string start = concat("player ", player + 1, " position : ");
  const Grid* grid = match.layout().grid();
  if (grid == nullptr) return start + match.layout().name(place);
  return concat(start, '(', grid->position(place).row, ", ", grid->position(place).column, ')');
}

std::string_view direction_text(const Layout& layout, Direction direction) {
  return conventions_of(layout).compass_words ? name_of(direction) : screen_word(direction);
}

std::string exits_text(const Match& match, int player) {
  std::vector<std::string> words;
  for (const Direction direction : match.exits(player))
    words.emplace_back(direction_text(match.layout(), direction));
  if (!conventions_of(match.layout()).compass_words) return listed(words, " or ");
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " or ") + word;
  return text;
}

std::string result_text(const std::vector<int>& winners) {
  std::vector<std::string> numbers;
  numbers.reserve(winners.size());
  for (const int winner : winners) numbers.push_back(concat(winner + 1));
  if (numbers.empty()) return "Nobody won.";
  return concat(numbers.size() == 1 ? "Player " : "Players ", listed(numbers), " Won!");
}

std::string_view obstacle_text(const Match& match, int player, Direction direction) {
  const Grid* grid = match.layout().grid();
  if (grid == nullptr) return "there is no passage that way";
  return grid->contains(grid->position(match.player(player).place) + direction)
             ? "there is a wall"
             : "that is the edge of the maze";
}

std::string blocked_text(const Match& match, int player, Direction direction) {
  return concat("You cannot go ", direction_text(match.layout(), direction), ": ",
                obstacle_text(match, player, direction), ". You can go ", exits_text(match, player),
                '.');
}

std::string score_text(const Player& player, std::optional<std::size_t> shortest) {
  return concat(counted(player.moves, "move"),
                shortest ? concat(" (shortest ", grouped(*shortest), ')') : " (no route)",
                player.hints > 0 ? ", " + counted(player.hints, "hint") : "");
}

std::string step_text(const Session& session, const Step& step) {
  const Layout& layout = session.match().layout();
  return concat(session.name(step.player), " goes ", direction_text(layout, step.direction),
                step.jumps.empty() ? " to " + layout.name(step.to)
                                   : " and takes " + jumps_text(layout, step.jumps));
}

std::string jumps_text(const Layout& layout, const std::vector<Jump>& jumps) {
  constexpr std::size_t most = 3;
  std::string text;
  for (std::size_t i = 0; i < std::min(jumps.size(), most); ++i) {
    text += concat(i == 0 ? "a " : ", then a ", name_of(jumps[i].kind),
                   i == 0 ? " from " + layout.name(jumps[i].from) : "", " to ",
                   layout.name(jumps[i].to));
  }
  return jumps.size() <= most ? text
                              : concat(text, ", and ", grouped(jumps.size() - most), " more to ",
                                       layout.name(jumps.back().to));
}

std::string_view status_text(PlayerStatus status) {
  constexpr std::array<std::string_view, 4> texts{"is playing", "has arrived", "has no legal move",
                                                  "can no longer reach a goal"};
  return texts[static_cast<std::size_t>(status)];
}

}  // namespace maze
