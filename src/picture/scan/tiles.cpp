#include "picture/scan/tiles.hpp"

#include <opencv2/imgproc.hpp>

#include "picture/decode/lattice_finder.hpp"
#include "picture/scan/straighten.hpp"

namespace maze::detail::scan {
namespace {

constexpr int most_blemishes = 2;  // cells with something in them, such as an S and an E

Ink ink_of(const Mask& walls) {
  Ink ink{{walls.cols, walls.rows}, {}, {}, {}, true};
  for (const uchar pixel : walls) ink.dark.push_back(pixel != 0);
  return ink;
}

/// Where to look for a tile along one axis.
struct Span {
  cv::Range pixels;
  bool thin;  ///< If so, the span is wider than the tile, since a line may lie a little off
};

std::vector<Span> spans_of(const Cuts& cuts) {
  const auto width = [&](std::size_t tile) { return cuts[tile + 1] - cuts[tile]; };
  const std::size_t count = cuts.size() - 1;
  std::vector<Span> spans;
  for (std::size_t tile = 0; tile < count; ++tile) {
    const int beside = width(tile + 1 < count ? tile + 1 : tile - 1);
    const bool thin = tile % 2 == 0 && width(tile) < 0.7 * beside;
    const int more = thin ? beside / 5 : -width(tile) / 4;
    spans.push_back(
        {{std::max(cuts[tile] - more, cuts.front()), std::min(cuts[tile + 1] + more, cuts.back())},
         thin});
  }
  return spans;
}

/// How much of a tile is wall. A thin one is wall wherever there is any ink across it.
double darkness_of(const Mask& walls, const Span& down, const Span& across) {
  cv::Mat ink = walls(down.pixels, across.pixels);
  if (down.thin) cv::reduce(ink.clone(), ink, 0, cv::REDUCE_MAX);
  if (across.thin) cv::reduce(ink.clone(), ink, 1, cv::REDUCE_MAX);
  return cv::countNonZero(ink) / static_cast<double>(ink.total());
}

/// The tiles of a tiling; nothing if one is neither plainly a wall nor plainly open.
std::optional<Grid> tiles_in(const Mask& walls, const Tiling& tiling) {
  if (tiling.across.size() < 4 || tiling.down.size() < 4) return std::nullopt;
  const std::vector<Span> columns = spans_of(tiling.across);
  const std::vector<Span> rows = spans_of(tiling.down);
  Bits open;
  int blemishes = 0;
  for (const Span& row : rows) {
    for (const Span& column : columns) {
      const double darkness = darkness_of(walls, row, column);
      const bool is_wall = darkness >= 0.75;
      const bool is_cell = !row.thin && !column.thin;
      if (!is_wall && darkness > 0.1 &&
          (!is_cell || darkness > 0.5 || ++blemishes > most_blemishes))
        return std::nullopt;
      open.push_back(!is_wall);
    }
  }
  return Grid({static_cast<int>(columns.size()), static_cast<int>(rows.size())},
              std::move(open).take());
}

/// Whether any line is left over, away from all the wall tiles and longer than a letter.
bool has_stray_lines(const Mask& walls, const Tiling& tiling, const Grid& grid, double corridor) {
  Mask explained = Mask::zeros(walls.size());
  for (Place tile = 0; tile < grid.place_count(); ++tile) {
    if (grid.is_open(tile)) continue;
    const auto row = static_cast<std::size_t>(grid.position(tile).row);
    const auto column = static_cast<std::size_t>(grid.position(tile).column);
    explained(cv::Range(tiling.down[row], tiling.down[row + 1]),
              cv::Range(tiling.across[column], tiling.across[column + 1])) = 255;
  }
  const Pieces strays(walls & ~grown(explained, 0.25 * corridor));
  int count = 0;
  for (int piece = 1; piece <= strays.count(); ++piece) {
    if (strays.extent(piece) > corridor) return true;
    count += strays.extent(piece) > 0.4 * corridor ? 1 : 0;
  }
  return count > most_blemishes;
}

/// Whether no open tile is in truth outside the maze, as in a notch of its outer wall.
bool stays_inside(const TileMap& map, const Sheet& sheet, const cv::Matx33d& to_sheet) {
  for (Place tile = 0; tile < map.grid.place_count(); ++tile) {
    const Position at = map.grid.position(tile);
    if (!map.grid.is_open(tile) || map.on_border(at)) continue;
    const cv::Point centre = mapped(to_sheet, cv::Point(middle_of(map.tiling.across, at.column),
                                                        middle_of(map.tiling.down, at.row)));
    if (!nearest_in(sheet.outline.floor, centre, 0) &&
        !nearest_in(sheet.outline.floor, centre, 0.4 * sheet.survey.corridor))
      return false;
  }
  return true;
}

}  // namespace

std::optional<TileMap> find_tiles(const Sheet& sheet) {
  const auto flat = straighten(sheet.outline, sheet.survey);
  if (!flat || cv::countNonZero(flat->walls) == 0) return std::nullopt;
  // Straightening stretches the far side of a photo to the length of the near one.
  const double corridor =
      sheet.survey.corridor * std::sqrt(static_cast<double>(flat->walls.total()) /
                                        cv::contourArea(hull_of(sheet.outline.inside)));
  const auto verified = [&](const std::optional<Tiling>& tiling) -> std::optional<TileMap> {
    const auto grid = tiling ? tiles_in(flat->walls, *tiling) : std::nullopt;
    if (!grid || has_stray_lines(flat->walls, *tiling, *grid, corridor)) return std::nullopt;
    TileMap map{*grid, *tiling, sheet.to_picture * flat->back};
    return stays_inside(map, sheet, flat->back) ? std::optional{map} : std::nullopt;
  };
  const Ink ink = ink_of(flat->walls);
  if (auto map = verified(find_ragged_lattice(ink, corridor))) return map;
  // Blocks need not lie on a lattice. But tiles far finer than the corridors would fit anything.
  const Tiling blocks = find_tiling(ink);
  const bool coarse = flat->walls.cols > 0.4 * corridor * static_cast<double>(blocks.across.size());
  return blocks.regular && coarse ? verified(blocks) : std::nullopt;
}

}  // namespace maze::detail::scan
