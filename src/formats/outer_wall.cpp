#include "formats/outer_wall.hpp"

#include "formats/border_gaps.hpp"

namespace maze::detail {
namespace {

/// The tiles that have the edge in sight both along their row and along their column, and the
/// rim that they and the edge leave.
///
///     . . # # #      . outside
///     . . #   #
///     # # #   #
class Outside {
 public:
  explicit Outside(const Grid& grid) : grid_(grid), tiles_(grid.place_count()) {
    std::vector<Bounds> rows(static_cast<std::size_t>(grid.rows()));
    std::vector<Bounds> columns(static_cast<std::size_t>(grid.columns()));
    for (Place tile = 0; tile < grid.place_count(); ++tile) {
      if (grid.is_open(tile)) continue;
      const Position at = grid.position(tile);
      for (Bounds* bounds : {&rows[static_cast<std::size_t>(at.row)],
                             &columns[static_cast<std::size_t>(at.column)], &walls_})
        bounds->include(at);
    }
    for (Place tile = 0; tile < grid.place_count(); ++tile) {
      const Position at = grid.position(tile);
      if (!is_within(rows[static_cast<std::size_t>(at.row)], at) &&
          !is_within(columns[static_cast<std::size_t>(at.column)], at))
        tiles_.set(tile);
    }
  }

  [[nodiscard]] bool has(Place tile) const { return tiles_[tile]; }
  [[nodiscard]] bool has(Position at) const { return grid_.contains(at) && has(grid_.place(at)); }

  /// Whether the rim is a wall with few openings.
  [[nodiscard]] bool is_walled_off() const {
    std::size_t rim = 0;
    std::size_t open = 0;
    for (Place tile = 0; tile < grid_.place_count(); ++tile) {
      const Position at = grid_.position(tile);
      if (has(tile) || std::ranges::none_of(directions, [&](Direction side) {
            return has(at + side) || !grid_.contains(at + side);
          }))
        continue;
      ++rim;
      open += grid_.is_open(tile) ? 1U : 0U;
    }
    return rim >= 12 && open <= std::max<std::size_t>(2, rim / 7);
  }

  /// The most openings that one part of the outside touches. A corridor that only takes the place
  /// of a corner of the wall is no such part.
  [[nodiscard]] std::size_t most_openings() const {
    std::size_t most = 0;
    Bits seen(grid_.place_count());
    for (Place first = 0; first < grid_.place_count(); ++first) {
      if (has(first) && seen.claim(first)) most = std::max(most, openings_from(first, seen));
    }
    return most;
  }

  /// The tiles from a mark straight to an opening. Empty if there is no such line.
  [[nodiscard]] std::vector<Place> way_in(Place mark) const {
    for (const Direction direction : directions) {
      std::vector<Place> way;
      Position at = grid_.position(mark);
      for (; has(at); at = at + direction) way.push_back(grid_.place(at));
      if (grid_.is_open(at)) return way;
    }
    return {};
  }

 private:
  static bool is_within(const Bounds& bounds, Position at) {
    return at.row >= bounds.least.row && at.row <= bounds.most.row &&
           at.column >= bounds.least.column && at.column <= bounds.most.column;
  }

  std::size_t openings_from(Place first, Bits& seen) const {
    using enum Direction;
    std::vector<Place> doors;
    bool is_wide = false;
    for (std::vector<Place> pending{first}; !pending.empty();) {
      const Position at = grid_.position(pending.back());
      pending.pop_back();
      is_wide = is_wide || !is_within(walls_, at) ||
                (has(at + east) && has(at + south) && has(at + east + south));
      for (const Direction side : directions) {
        if (!grid_.is_open(at + side)) continue;
        const Place next = grid_.place(at + side);
        if (!has(next)) doors.push_back(next);
        if (has(next) && seen.claim(next)) pending.push_back(next);
      }
    }
    std::ranges::sort(doors);
    // A wide opening counts at its first tile.
    const auto openings = std::ranges::count_if(doors, [&](Place door) {
      return !std::ranges::binary_search(doors, grid_.neighbour(door, north)) &&
             !std::ranges::binary_search(doors, grid_.neighbour(door, west));
    });
    return is_wide ? static_cast<std::size_t>(openings) : 0;
  }

  const Grid& grid_;
  Bits tiles_;
  Bounds walls_;
};

}  // namespace

bool has_outer_wall(const SymbolGrid& grid) {
  if (std::min(grid.size().width, grid.size().height) < 3) return false;
  const std::vector<Place> border = border_of(grid.size());
  std::vector<std::size_t> counts(grid.table().size());
  for (const Place tile : border) ++counts[grid.at(tile)];
  counts[blank_symbol] = 0;
  if (const Symbol dot = grid.table().find("."); dot != no_symbol) counts[dot] = 0;
  return 3 * std::ranges::max(counts) >= 2 * border.size();
}

Grid with_outside_closed(const Reading& reading, const Grid& grid, const SymbolGrid& symbols) {
  const auto last = static_cast<Place>(grid.place_count() - 1);
  const auto width = static_cast<Place>(grid.columns());
  const std::array corners{Place{0}, width - 1, last + 1 - width, last};
  if (symbols.count(blank_symbol) == 0 ||
      std::ranges::none_of(corners, [&grid](Place tile) { return grid.is_open(tile); }))
    return grid;
  const Outside outside(grid);
  if (!outside.is_walled_off() || outside.most_openings() < 2) return grid;

  std::vector<Place> marks = grid.ends().starts;
  marks.insert(marks.end(), grid.ends().goals.begin(), grid.ends().goals.end());
  for (const Position at : reading.chosen) {
    if (grid.contains(at)) marks.push_back(grid.place(at));
  }
  Bits open(grid.place_count());
  for (const Place mark : marks) {
    if (!outside.has(mark)) continue;
    const std::vector<Place> way = outside.way_in(mark);
    if (way.empty()) {
      reading.report.fail(
          {}, concat(grid.position(mark), " is outside the outer wall, and faces no opening"),
          "move it into an opening, or write the ground outside as dots");
    }
    for (const Place tile : way) open.set(tile);
  }
  for (Place tile = 0; tile <= last; ++tile) {
    if (grid.is_open(tile) && (!outside.has(tile) || symbols.at(tile) != blank_symbol))
      open.set(tile);
  }
  reading.report.note({}, "the spaces outside the outer wall count as walls");
  return {grid.size(), std::move(open).take(), grid.ends()};
}

}  // namespace maze::detail
