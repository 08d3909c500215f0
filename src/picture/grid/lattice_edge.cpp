#include "picture/grid/lattice_edge.hpp"

#include "formats/common/border_gaps.hpp"
#include "picture/grid/grid_texture.hpp"

namespace maze::detail {

bool has_bay(const Grid& grid) {
  return std::ranges::any_of(border_of(grid.size()), [&grid](Place tile) {
    return grid.is_open(tile) && (grid.position(tile).row + grid.position(tile).column) % 2 == 0;
  });
}

bool walls_end_at_edge(const Grid& grid, const Tiling& tiling) {
  if (!tiling.thin_walls || has_outer_wall(grid)) return false;
  return std::ranges::count_if(border_of(grid.size()), [&grid](Place post) {
           const auto is_wall = [&](Direction way) {
             const Position beside = grid.position(post) + way;
             return grid.contains(beside) && !grid.is_open(beside);
           };
           const auto leads_inwards = [&](Direction way) {
             return is_wall(way) && !grid.contains(grid.position(post) + opposite(way));
           };
           return !grid.is_open(post) && std::ranges::count_if(directions, is_wall) == 1 &&
                  std::ranges::any_of(directions, leads_inwards);
         }) >= 3;
}

std::optional<Tiling> out_to_marks(const Grid& grid, Tiling tiling, const Ink& ink) {
  if (!walls_end_at_edge(grid, tiling)) return std::nullopt;
  const Tiling before = tiling;
  const Size picture = ink.dark.size();
  for (const bool is_across : {true, false}) {
    Cuts& cuts = is_across ? tiling.across : tiling.down;
    const int cell = width_of(cuts, 1);
    const int line = width_of(cuts, 0);
    const auto is_marked = [&](int at) {
      for (int along = 0; along < (is_across ? picture.height : picture.width); ++along) {
        const Position pixel = is_across ? Position{along, at} : Position{at, along};
        if (ink.green.contains(pixel) || ink.red.contains(pixel)) return true;
      }
      return false;
    };
    const int length = is_across ? picture.width : picture.height;
    if (const int end = cuts.back(); end + cell + line <= length && is_marked(end + cell / 2))
      cuts.insert(cuts.end(), {end + cell, end + cell + line});
    if (const int begin = cuts.front(); begin >= cell + line && is_marked(begin - cell / 2))
      cuts.insert(cuts.begin(), {begin - cell - line, begin - cell});
  }
  return tiling == before ? std::nullopt : std::optional(tiling);
}

}  // namespace maze::detail
