#include "bench.hpp"
#include "generate/m1/carve.hpp"
#include "search/flood.hpp"

namespace maze::bench {

using namespace detail;
using namespace detail::m1;

namespace {

Grid painted(Size size, auto&& is_open) {
  Bits open;
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column)
      open.push_back(is_open(Position{row, column}));
  }
  return {size, std::move(open).take()};
}

}  // namespace

Grid carved(Algorithm algorithm, int tiles, int loop_thousandths) {
  Random random(1);
  Cells cells = carve(algorithm, {tiles / 2, tiles / 2}, random);
  add_loops(cells, loop_thousandths, random);
  return cells.to_grid();
}

Grid field(int tiles, unsigned wall_percent, int grain) {
  Random random(1);
  return enlarged(painted({tiles / grain, tiles / grain},
                          [&](Position) { return random.below(100) >= wall_percent; }),
                  grain);
}

Grid rooms(int tiles, int room) {
  return painted({tiles, tiles}, [room](Position at) {
    const int down = at.row % room;
    const int across = at.column % room;
    if ((down == 0) == (across == 0)) return down != 0;
    // Each wall has a seed of its own, so that all of its tiles agree on the door.
    Random random(static_cast<unsigned>(at.row / room * 1000 + at.column / room) * 2 +
                  (down == 0 ? 1 : 0));
    return static_cast<int>(random.below(static_cast<unsigned>(room + room / 4))) == down + across;
  });
}

Grid enlarged(const Grid& grid, int factor) {
  return painted({grid.columns() * factor, grid.rows() * factor}, [&](Position at) {
    return grid.is_open(Position{at.row / factor, at.column / factor});
  });
}

Grid serpentine(int tiles) {
  return painted({tiles, tiles}, [tiles](Position at) {
    return at.row % 3 == 0 || at.column == (at.row / 3 % 2 == 0 ? tiles - 1 : 0);
  });
}

Grid halved(const Grid& grid) {
  return painted(grid.size(),
                 [&](Position at) { return at.column != grid.columns() / 2 && grid.is_open(at); });
}

std::vector<PlacePair> connected_pairs(const Grid& grid, std::size_t count) {
  Random random(2);
  std::vector<Place> region;
  // A random tile may lie in a pocket, so try until one lies in the main region.
  while (region.size() < grid.place_count() / 10) {
    const Place seed = random.below(grid.place_count());
    if (!grid.is_open(seed)) continue;
    const Bits reached = places_reached(grid, {seed});
    region.clear();
    for (Place tile = 0; tile < grid.place_count(); ++tile) {
      if (reached[tile]) region.push_back(tile);
    }
  }
  std::vector<PlacePair> pairs{{region.front(), region.back()}};
  while (pairs.size() < count) pairs.push_back({random.pick(region), random.pick(region)});
  return pairs;
}

}  // namespace maze::bench
