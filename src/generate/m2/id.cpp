// The bits of an `M2` ID:
//
//   algorithm | tiling | mask, or 0 | weave 1 | width | height | loops | seed 28
//
// The first three are numbers without a bound, so there is always room for more of each.
#include <algorithm>

#include "generate/m2/recipe.hpp"

namespace maze::detail::m2 {
namespace {

constexpr int size_order = 4;

/// By their numbers in an ID. A new one goes at the end.
constexpr std::array numbered_algorithms{
    Algorithm::backtracker, Algorithm::kruskal, Algorithm::prim, Algorithm::wilson,
    Algorithm::eller,       Algorithm::dungeon, Algorithm::cave};

IdCode code_of(const Recipe& recipe, int mask) {
  const auto tilings = all_tilings();
  IdWriter out(version);
  out.number(static_cast<int>(std::ranges::find(numbered_algorithms, recipe.algorithm) -
                              numbered_algorithms.begin()),
             1);
  out.number(
      static_cast<int>(std::find(tilings.begin(), tilings.end(), recipe.tiling) - tilings.begin()),
      1);
  out.number(mask);
  out.fixed(recipe.weave ? 1 : 0, 1);
  out.number(recipe.size.width, size_order);
  out.number(recipe.size.height, size_order);
  out.number(recipe.loops);
  out.fixed(recipe.seed, Recipe::seed_bits);
  return out.finish();
}

}  // namespace

std::string id_of(const Recipe& recipe) {
  if (recipe.mask == nullptr) return text_of(code_of(recipe, 0));
  for (std::size_t i = 0; i < named_masks().size(); ++i) {
    if (&named_masks()[i] == recipe.mask) return text_of(code_of(recipe, static_cast<int>(i) + 1));
  }
  return "";
}

Recipe recipe_of(const IdCode& code) {
  if (!is_intact(code)) throw mistyped_id(text_of(code));
  IdReader in(code);
  const auto algorithm = static_cast<std::size_t>(in.number(1));
  const auto tiling = static_cast<std::size_t>(in.number(1));
  const auto mask = static_cast<std::size_t>(in.number());
  if (algorithm >= numbered_algorithms.size() || tiling >= all_tilings().size() ||
      mask > named_masks().size())
    throw later_id(text_of(code));
  Recipe recipe;
  recipe.algorithm = numbered_algorithms[algorithm];
  recipe.tiling = all_tilings()[tiling];
  recipe.mask = mask == 0 ? nullptr : &named_masks()[mask - 1];
  recipe.weave = in.fixed(1) != 0;
  recipe.size.width = in.number(size_order);
  recipe.size.height = in.number(size_order);
  recipe.loops = in.number();
  recipe.seed = in.fixed(Recipe::seed_bits);
  // Writing the recipe again checks the length and the padding.
  if (code_of(recipe, static_cast<int>(mask)) != code) throw mistyped_id(text_of(code));
  return recipe;
}

}  // namespace maze::detail::m2
