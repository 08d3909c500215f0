// The mazes of `M1` IDs. This folder is frozen: an ID depends on every random number that its code
// draws, and on what it does with it. A change that alters any maze needs a new ID version.
#pragma once

#include <optional>
#include <string>

#include "generate/m1/cells.hpp"
#include "maze/generate.hpp"
#include "maze/random.hpp"
#include "model/id_code.hpp"

namespace maze::detail::m1 {

inline constexpr int version = 1;

/// Everything that fixes a generated maze, with nothing left to choose. An ID spells one out.
struct Recipe {
  Game game = Game::race;
  Algorithm algorithm = Algorithm::backtracker;
  Size size;
  int loops = 0;  ///< In thousandths
  int players = 1;
  int snakes = 0;
  int ladders = 0;
  std::uint32_t seed = 0;  ///< Of `seed_bits` bits

  static constexpr int seed_bits = 28;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// The tiles or rooms of its maze.
inline std::size_t place_count(const Recipe& recipe) {
  return area(recipe.game == Game::race ? lattice_size(recipe.size) : recipe.size);
}

/// Wilson's walks take time by the square of the longer side, which is too long in a thin maze.
bool suits_wilson(Size size);

/// Throws an `Error` that says why, if no maze can follow the recipe.
void validate(const Recipe& recipe);

/// The maze of a valid recipe, or nothing if its starts or jumps do not fit what its seed carves.
std::optional<Layout> build(const Recipe& recipe, const Progress& progress = {});

/// One player goes from the top left to the bottom right. Several go to the centre, from cells
/// that are equally far from it and far from each other.
std::optional<Layout> place_racers(const Cells& cells, int players);

/// Rooms with board names, from `A1` to the top right, with snakes and ladders.
std::optional<Layout> place_jumps(Cells cells, int snakes, int ladders, Random& random);

std::string id_of(const Recipe& recipe);

/// Throws if the ID is mistyped.
Recipe recipe_of(const IdCode& code);

}  // namespace maze::detail::m1
