#include "picture/grid/marked_tiles.hpp"

#include <map>

#include "maze/geometry.hpp"

namespace maze::detail {
namespace {

/// How many pixels of a colour lie on each open tile, or outside it if it is on the border.
std::map<Place, std::size_t> pixels_by_tile(const PixelSet& colour, const CleanReading& reading,
                                            MarkedTiles& marked) {
  constexpr std::size_t most_tiles = 1'000'000;  // to bound the memory; this is no mark any more
  const auto& [across, down, thin_walls] = reading.tiling;
  std::map<Place, std::size_t> counts;
  for (int row = 0; row < colour.size().height && !colour.empty(); ++row) {
    for (int left = 0; left < colour.size().width && counts.size() < most_tiles; left += 64) {
      for (Word bits = colour.word_at({row, left}); bits != 0; bits &= bits - 1) {
        const int column = left + std::countr_zero(bits);
        const Position tile{tile_at(down, row), tile_at(across, column)};
        if (reading.grid.is_open(tile)) ++counts[reading.grid.place(tile)];
        marked.outside |= row < down.front() || row >= down.back() || column < across.front() ||
                          column >= across.back();
      }
    }
  }
  return counts;
}

}  // namespace

MarkedTiles marked_tiles(const PixelSet& colour, const CleanReading& reading) {
  const Grid& grid = reading.grid;
  MarkedTiles marked;
  std::vector<Place>& tiles = marked.tiles;
  for (auto counts = pixels_by_tile(colour, reading, marked); !counts.empty();) {
    std::vector<std::pair<Place, std::size_t>> patch{*counts.begin()};
    counts.erase(counts.begin());
    const std::size_t before = tiles.size();
    for (std::size_t next = 0; next < patch.size(); ++next) {
      const Place tile = patch[next].first;
      if (colour.contains(reading.tiling.centre(grid.position(tile)))) tiles.push_back(tile);
      for (const Direction direction : directions) {
        if (auto beside = counts.extract(grid.neighbour(tile, direction)))
          patch.emplace_back(beside.key(), beside.mapped());
      }
    }
    // More than a square of four is one dot on a fine grid. Ours have a mark to a tile, always.
    if (tiles.size() > before + 4 && !reading.stated) {
      marked.wide = true;
      Bounds box;
      for (const auto& [tile, pixels] : patch) box.include(grid.position(tile));
      if (2 * patch.size() < area(box.size()) ||
          std::min(box.size().width, box.size().height) == 1) {
        tiles.resize(before);  // a line is a route that somebody has drawn
        continue;
      }
      std::sort(tiles.begin() + static_cast<std::ptrdiff_t>(before), tiles.end());
      tiles[before] = tiles[(before + tiles.size()) / 2];
      tiles.resize(before + 1);
    }
    if (tiles.size() == before)
      tiles.push_back(
          std::ranges::max_element(patch, {}, &std::pair<Place, std::size_t>::second)->first);
  }
  return marked;
}

}  // namespace maze::detail
