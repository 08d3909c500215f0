// Validates an `M1` recipe, and builds its maze.
#include "generate/m1/recipe.hpp"

#include "generate/m1/carve.hpp"
#include "maze/diagnostic.hpp"
#include "model/form.hpp"

namespace maze::detail::m1 {
namespace {

constexpr int widest_board = 18'278;  // columns A to ZZZ

void validate_race(const Recipe& recipe) {
  if (recipe.snakes != 0 || recipe.ladders != 0)
    throw Error("a race has no snakes or ladders", "they belong to the runner", {"game=runner"});
  const Size size = recipe.size;
  if (area(size) > limits::tiles || area(lattice_size(size)) > limits::tiles)
    throw Error(too_many_tiles(), "W by H cells are 2W+1 by 2H+1 tiles");
  if (recipe.players < 1 || recipe.players > limits::generated_starts)
    throw Error(concat("a generated race has from 1 to ", limits::generated_starts, " players"));
  // Cells at one distance from the goal are of one colour on a chessboard.
  if (recipe.players > 1 && static_cast<std::size_t>(recipe.players) > area(size) / 2) {
    throw Error(concat(size, " cells cannot hold ", recipe.players,
                       " starts at one distance from the goal"),
                "ask for a larger size or fewer players", {"size", "players"});
  }
}

void validate_runner(const Recipe& recipe) {
  if (recipe.players != 1)
    throw Error("in the runner all players share one start", "choose their number when you play",
                {"seats"});
  const Size size = recipe.size;
  if (area(size) > limits::rooms) throw Error(too_many_rooms());
  if (size.width > widest_board)
    throw Error(
        concat("board names reach only ", grouped(widest_board), " columns, from A to ZZZ"));
  if (recipe.snakes < 0 || recipe.ladders < 0)
    throw Error("the number of snakes or ladders cannot be negative");
  const std::size_t jumps =
      static_cast<std::size_t>(recipe.snakes) + static_cast<std::size_t>(recipe.ladders);
  if (jumps > 0 && (size.width < 2 || size.height < 2))
    throw Error("snakes and ladders need at least two rows and two columns");
  if (jumps > area(size) / 3) {
    throw Error(
        concat(size, " rooms hold at most ", area(size) / 3, " snakes and ladders, not ", jumps),
        "each takes a room of its own and one to land in, and the rest must stay joined");
  }
}

}  // namespace

bool suits_wilson(Size size) {
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  return longer <= 5000 || longer / 8 <= shorter;
}

void validate(const Recipe& recipe) {
  if (recipe.algorithm == Algorithm::wilson && !suits_wilson(recipe.size)) {
    throw Error("Wilson's algorithm would take far too long in so long and thin a maze",
                "choose another", {"algorithm"});
  }
  if (recipe.size.width < 1 || recipe.size.height < 1 || area(recipe.size) < 2)
    throw Error("a maze needs at least two cells");
  if (static_cast<std::size_t>(std::max(recipe.size.width, recipe.size.height)) > limits::tiles / 2)
    throw Error(too_many_tiles());
  if (recipe.loops < 0 || recipe.loops > 1000)
    throw Error("the share of dead ends to open must be from 0 to 1");
  recipe.game == Game::race ? validate_race(recipe) : validate_runner(recipe);
}

std::optional<Layout> build(const Recipe& recipe, const Progress& progress) {
  Random random(recipe.seed, 0);
  Cells cells = carve(recipe.algorithm, recipe.size, random, progress);
  add_loops(cells, recipe.loops, random);
  return recipe.game == Game::race
             ? place_racers(cells, recipe.players)
             : place_jumps(std::move(cells), recipe.snakes, recipe.ladders, random);
}

}  // namespace maze::detail::m1
