// The bits of an `M1` ID:
//
//   game 1 | algorithm 3 | width | height | loops | players - 1, or snakes and ladders | seed 28
#include <algorithm>

#include "generate/m1/recipe.hpp"

namespace maze::detail::m1 {
namespace {

constexpr int size_order = 4;  // the low bits of a size, which are always written

/// By their numbers in an ID. This list never changes.
constexpr std::array numbered_algorithms{Algorithm::backtracker, Algorithm::kruskal,
                                         Algorithm::prim, Algorithm::wilson, Algorithm::eller};

IdCode code_of(const Recipe& recipe) {
  IdWriter out(version);
  out.fixed(static_cast<std::uint64_t>(recipe.game), 1);
  out.fixed(static_cast<std::uint64_t>(std::ranges::find(numbered_algorithms, recipe.algorithm) -
                                       numbered_algorithms.begin()),
            3);
  out.number(recipe.size.width, size_order);
  out.number(recipe.size.height, size_order);
  out.number(recipe.loops);
  if (recipe.game == Game::race) {
    out.number(recipe.players - 1);
  } else {
    out.number(recipe.snakes);
    out.number(recipe.ladders);
  }
  out.fixed(recipe.seed, Recipe::seed_bits);
  return out.finish();
}

}  // namespace

std::string id_of(const Recipe& recipe) { return text_of(code_of(recipe)); }

Recipe recipe_of(const IdCode& code) {
  IdReader in(code);
  Recipe recipe;
  recipe.game = static_cast<Game>(in.fixed(1));
  recipe.algorithm = numbered_algorithms[in.fixed(3) % numbered_algorithms.size()];
  recipe.size.width = in.number(size_order);
  recipe.size.height = in.number(size_order);
  recipe.loops = in.number();
  if (recipe.game == Game::race) {
    recipe.players = in.number() + 1;
  } else {
    recipe.snakes = in.number();
    recipe.ladders = in.number();
  }
  recipe.seed = in.fixed(Recipe::seed_bits);
  // Writing the recipe again checks the sum, the length and the padding at once.
  if (code_of(recipe) != code) throw mistyped_id(text_of(code));
  return recipe;
}

}  // namespace maze::detail::m1
