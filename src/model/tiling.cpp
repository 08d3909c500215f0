#include "model/tiling.hpp"

#include "maze/diagnostic.hpp"
#include "maze/limits.hpp"
#include "maze/text.hpp"

// A new tiling goes at the end of this line.
#define MAZE_TILINGS(EACH) EACH(square) EACH(hex) EACH(triangle) EACH(round)

namespace maze {
namespace detail {

#define MAZE_DECLARE(name) extern const ShapeTiling name##_tiling;
MAZE_TILINGS(MAZE_DECLARE)

std::span<const ShapeTiling* const> all_tilings() {
#define MAZE_LIST(name) &name##_tiling,
  static constexpr std::array all{MAZE_TILINGS(MAZE_LIST)};
  return all;
}

const ShapeTiling& tiling_named(std::string_view name) {
  std::vector<std::string> names;
  for (const ShapeTiling* tiling : all_tilings()) {
    if (tiling->name == name) return *tiling;
    names.emplace_back(tiling->name);
  }
  throw Error(concat("the shape ", quote(name), " is not ", listed(names, " or ")));
}

bool ShapeTiling::holds(Position cell) const {
  constexpr int farthest = limits::shaped_cells;
  return cell.row >= 0 && cell.row < farthest && cell.column >= 0 &&
         cell.column < (ring_length != nullptr ? ring_length(cell.row) : farthest);
}

}  // namespace detail

std::vector<std::string_view> tilings() {
  std::vector<std::string_view> names;
  for (const detail::ShapeTiling* tiling : detail::all_tilings()) names.push_back(tiling->name);
  return names;
}

}  // namespace maze
