#include "game/wording.hpp"

#include <unordered_set>

#include "core/direction_words.hpp"
#include "core/text.hpp"
#include "maze/tile_maze.hpp"

namespace maze::detail {
namespace {

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - text.size(), ' ') + text;
}

}  // namespace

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

std::string position_text(const Match& match, int player) {
  const Place place = match.player(player).place;
  const std::string start = concat("player ", player + 1, " position : ");
  const Grid* grid = match.layout().grid();
  if (grid == nullptr) return start + match.layout().name(place);
  return concat(start, '(', grid->position(place).row, ", ", grid->position(place).column, ')');
}

std::string_view direction_text(Game game, Direction direction) {
  return game == Game::race ? screen_word(direction) : name_of(direction);
}

std::string exits_text(const Match& match, int player) {
  const Game game = match.layout().game();
  std::vector<std::string> words;
  for (const Direction direction : match.exits(player))
    words.emplace_back(direction_text(game, direction));
  if (game == Game::race) return listed(words, " or ");
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " or ") + word;
  return text;
}

std::string result_text(const Match& match) {
  std::vector<std::string> numbers;
  for (const int winner : match.winners()) numbers.push_back(concat(winner + 1));
  if (numbers.empty()) return "Nobody won.";
  return concat(numbers.size() == 1 ? "Player " : "Players ", listed(numbers), " Won!");
}

std::string_view status_text(Status status) {
  constexpr std::array<std::string_view, 4> texts{"is playing", "has arrived", "has no legal move",
                                                  "can no longer reach a goal"};
  return texts[static_cast<std::size_t>(status)];
}

}  // namespace maze::detail
