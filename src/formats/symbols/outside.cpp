#include "formats/symbols/outside.hpp"

#include <algorithm>

#include "formats/common/border_gaps.hpp"
#include "search/flood.hpp"

namespace maze::detail {
namespace {

bool is_within(const Bounds& bounds, Position at) {
  return at.row >= bounds.least.row && at.row <= bounds.most.row &&
         at.column >= bounds.least.column && at.column <= bounds.most.column;
}

/// Calls `look` with each tile of the edge and the direction that leads inwards from it.
void look_inwards(Size size, auto&& look) {
  for (int row = 0; row < size.height; ++row) {
    look(Position{row, 0}, Direction::east);
    look(Position{row, size.width - 1}, Direction::west);
  }
  for (int column = 0; column < size.width; ++column) {
    look(Position{0, column}, Direction::south);
    look(Position{size.height - 1, column}, Direction::north);
  }
}

/// Whether the walls at the edge mostly end there, between two open tiles, as in a maze without an
/// outer wall. What runs along the edge is then a corridor.
bool walls_end_at_edge(const Grid& grid) {
  const std::vector<Place> border = border_of(grid.size());
  const auto is_open = [&](std::size_t at) { return grid.is_open(border[at % border.size()]); };
  std::size_t lone_walls = 0;
  std::size_t walls = 0;
  for (std::size_t at = 1; at <= border.size(); ++at) {
    if (is_open(at)) continue;
    ++walls;
    lone_walls += is_open(at - 1) && is_open(at + 1) ? 1U : 0U;
  }
  return 2 * lone_walls > walls;
}

}  // namespace

bool has_open_corner(const Grid& grid) {
  const auto last = static_cast<Place>(grid.place_count() - 1);
  const auto width = static_cast<Place>(grid.columns());
  const std::array corners{Place{0}, width - 1, last + 1 - width, last};
  return std::ranges::any_of(corners, [&grid](Place tile) { return grid.is_open(tile); });
}

Outside::Outside(const Grid& grid) : grid_(grid), tiles_(grid.place_count()) {
  // Round the walls of each row and each column.
  std::vector<Bounds> rows(static_cast<std::size_t>(grid.rows()));
  std::vector<Bounds> columns(static_cast<std::size_t>(grid.columns()));
  const auto row_of = [&](Position at) -> Bounds& {
    return rows[static_cast<std::size_t>(at.row)];
  };
  const auto column_of = [&](Position at) -> Bounds& {
    return columns[static_cast<std::size_t>(at.column)];
  };
  look_inwards(grid.size(), [&](Position at, Direction inwards) {
    while (grid.is_open(at)) at = at + inwards;
    if (!grid.contains(at)) return;
    (inwards == Direction::east || inwards == Direction::west ? row_of(at) : column_of(at))
        .include(at);
    walls_.include(at);
  });

  const auto is_outside = [&](Position at) {
    return grid.contains(at) && !is_within(row_of(at), at) && !is_within(column_of(at), at);
  };
  // One seed at a time, because the edge of a thin grid is most of its tiles.
  look_inwards(grid.size(), [&](Position edge, Direction /*inwards*/) {
    if (has(edge) || !is_outside(edge)) return;
    flood_tiles(grid, {grid.place(edge)}, tiles_, is_outside,
                [](Place /*tile*/, std::size_t /*moves*/) {});
  });
  find_rim();
}

void Outside::find_rim() {
  Bits on_rim(grid_.place_count());
  look_inwards(grid_.size(), [&](Position at, Direction inwards) {
    while (has(at)) at = at + inwards;
    if (!grid_.contains(at) || !on_rim.claim(grid_.place(at))) return;
    ++rim_;
    if (grid_.is_open(at)) openings_.push_back(grid_.place(at));
  });
  std::ranges::sort(openings_);
}

bool Outside::is_walled_off() const {
  return rim_ >= 12 && openings_.size() <= std::max<std::size_t>(2, rim_ / 7) &&
         !walls_end_at_edge(grid_);
}

bool Outside::leads_round() const {
  if (!is_walled_off() || openings_.size() < 2 || !encloses_ground()) return false;
  Bits seen(grid_.place_count());
  for (const Place opening : openings_) {
    for (const Direction side : directions) {
      const Place first = grid_.neighbour(opening, side);
      if (first != no_place && has(first) && !seen[first] && openings_from(first, seen) > 1)
        return true;
    }
  }
  return false;
}

std::vector<Place> Outside::way_in(Place mark) const {
  for (const Direction direction : directions) {
    std::vector<Place> way;
    Position at = grid_.position(mark);
    for (; has(at); at = at + direction) way.push_back(grid_.place(at));
    if (grid_.is_open(at)) return way;
  }
  return {};
}

bool Outside::encloses_ground() const {
  const std::size_t enough = openings_.size() + rim_ / 6;
  std::size_t ground = 0;
  for (Place tile = 0; tile < grid_.place_count() && ground < enough; ++tile)
    ground += grid_.is_open(tile) && !has(tile) ? 1U : 0U;
  return ground == enough;
}

std::size_t Outside::openings_from(Place first, Bits& seen) const {
  using enum Direction;
  std::vector<Place> doors;
  bool is_wide = false;
  const auto is_open_outside = [this](Position at) { return grid_.is_open(at) && has(at); };
  flood_tiles(grid_, {first}, seen, is_open_outside, [&](Place tile, std::size_t /*moves*/) {
    const Position at = grid_.position(tile);
    is_wide = is_wide || !is_within(walls_, at) ||
              (has(at + east) && has(at + south) && has(at + east + south));
    for (const Direction side : directions) {
      if (grid_.is_open(at + side) && !has(at + side)) doors.push_back(grid_.place(at + side));
    }
  });
  std::ranges::sort(doors);
  // A wide opening counts at its first tile.
  const auto openings = std::ranges::count_if(doors, [&](Place door) {
    return !std::ranges::binary_search(doors, grid_.neighbour(door, north)) &&
           !std::ranges::binary_search(doors, grid_.neighbour(door, west));
  });
  return is_wide ? static_cast<std::size_t>(openings) : 0;
}

}  // namespace maze::detail
