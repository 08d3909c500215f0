#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maze/image.hpp"
#include "search/goal_map.hpp"

namespace maze::detail {

/// What every kind of picture shows, in terms of tiles. Rooms are the cells of a lattice.
class Scene {
 public:
  struct Label {
    Position tile;
    std::string text;
  };

  /// A passage that can be taken in one direction only.
  struct OneWay {
    Position tile;
    Direction direction;
  };

  /// A jump, or a passage that does not lead to the next square.
  struct Curve {
    Position from;
    Position to;
    std::optional<JumpKind> jump;
    std::string caption;
  };

  /// Throws if the maze fits no grid, or cannot have the style, route or heat that is asked for.
  Scene(const Layout& layout, const DrawOptions& options);

  [[nodiscard]] bool has_heat() const { return heat_.has_value(); }
  /// How far a tile is from a goal, from 0 to 1 for the farthest. Nothing without heat or a route.
  [[nodiscard]] std::optional<double> heat(Position tile) const;
  /// Whether the maze has no outer wall, so that one must be drawn to show that the edge blocks.
  [[nodiscard]] bool needs_frame() const;
  /// Whether a wall tile is drawn: in thin walls, not one that touches nothing open.
  [[nodiscard]] bool shows_wall(Position tile) const;

  Grid tiles;
  WallStyle style = WallStyle::blocks;
  std::vector<Label> labels;
  std::vector<OneWay> one_ways;
  std::vector<Curve> curves;
  std::vector<std::vector<Place>> routes;  ///< Runs of adjacent tiles; a jump begins a new one

 private:
  void add_links(const Graph& graph, const GoalMap& map);
  void add_routes(const Layout& layout, const Progress& progress);
  [[nodiscard]] Position tile_of(Place room) const { return tiles.position(room_tiles_[room]); }

  std::vector<Place> room_tiles_;
  std::vector<Place> tile_rooms_;
  std::optional<GoalMap> heat_;
  std::uint32_t farthest_ = 1;
};

}  // namespace maze::detail
