#include "picture/scan/tile_map.hpp"

namespace maze::detail::scan {
namespace {

/// How many tiles a point may move. One outside may be at the tail of an arrow, some cells away.
/// One inside moves only off a wall, which may be a little thicker than a tile.
constexpr int tiles_to_a_gap = 8;
constexpr int tiles_to_a_corridor = 2;

/// How far a coordinate is from the pixels of a tile.
double distance_to_tile(const Cuts& cuts, int tile, double at) {
  const auto index = static_cast<std::size_t>(tile);
  return std::max({cuts[index] - 0.5 - at, at - (cuts[index + 1] - 0.5), 0.0});
}

}  // namespace

PicturePoint TileMap::centre(Position tile) const {
  const cv::Point pixel = mapped(to_picture, cv::Point(middle_of(tiling.across, tile.column),
                                                       middle_of(tiling.down, tile.row)));
  return {std::max(pixel.x, 0), std::max(pixel.y, 0)};
}

Position TileMap::tile_under(cv::Point2d point) const {
  const cv::Point at = mapped(to_picture.inv(), point);
  return {tile_at(tiling.down, at.y), tile_at(tiling.across, at.x)};
}

double TileMap::corridor_width() const {
  const Cuts& cuts = tiling.across;
  const std::size_t cell = std::min((cuts.size() / 2 - 1) | 1U, cuts.size() - 2);
  const int row = middle_of(tiling.down, grid.rows() / 2);
  return cv::norm(mapped(to_picture, cv::Point(cuts[cell + 1], row)) -
                  mapped(to_picture, cv::Point(cuts[cell], row)));
}

bool TileMap::on_border(Position tile) const {
  return tile.row == 0 || tile.column == 0 || tile.row == grid.rows() - 1 ||
         tile.column == grid.columns() - 1;
}

std::optional<Place> TileMap::open_tile_near(cv::Point2d point, bool gap) const {
  const cv::Point2d at = mapped(to_picture.inv(), point);
  const auto distance = [&](Position tile) {
    return std::hypot(distance_to_tile(tiling.across, tile.column, at.x),
                      distance_to_tile(tiling.down, tile.row, at.y));
  };
  const Position under = tile_under(point);
  gap = gap || distance(under) > 0;
  const int reach = gap ? tiles_to_a_gap : tiles_to_a_corridor;
  double least = reach * (tiling.across.back() - tiling.across.front()) / (1.0 * grid.columns());
  std::optional<Place> nearest;
  for (int row = under.row - reach; row <= under.row + reach; ++row) {
    for (int column = under.column - reach; column <= under.column + reach; ++column) {
      const Position tile{row, column};
      // From outside, the way to a gap in another side leads across a wall or round it.
      const bool faces_point =
          distance(under) == 0 ||
          (row == under.row && distance_to_tile(tiling.down, row, at.y) > 0) ||
          (column == under.column && distance_to_tile(tiling.across, column, at.x) > 0);
      if (!grid.is_open(tile) || (gap && !(on_border(tile) && faces_point)) ||
          distance(tile) >= least)
        continue;
      least = distance(tile);
      nearest = grid.place(tile);
    }
  }
  return nearest;
}

std::vector<PicturePoint> TileMap::polyline(Place from, const Route& route) const {
  Position at = grid.position(from);
  std::vector<PicturePoint> line{centre(at)};
  for (std::size_t move = 0; move < route.size(); ++move) {
    at = at + route[move];
    if (move + 1 == route.size() || route[move + 1] != route[move]) line.push_back(centre(at));
  }
  return line;
}

}  // namespace maze::detail::scan
