#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/overlay.hpp"
#include "model/plan.hpp"

namespace maze::detail {

/// What every kind of picture shows of tiles or rooms. Rooms are the cells of a lattice of tiles.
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

  /// An open tile on the edge, which stands for a start or a goal. Its arrow replaces their mark.
  struct Opening {
    Position tile;
    Direction outward;
    bool is_entrance;
  };

  /// Throws if the maze fits no grid, or cannot have the style, route or heat that is asked for.
  Scene(const Layout& layout, const DrawOptions& options);

  [[nodiscard]] bool has_heat() const { return overlay_.has_heat(); }
  /// How far a tile is from a goal, from 0 to 1 for the farthest. Nothing without heat or a route.
  [[nodiscard]] std::optional<double> heat(Position tile) const;
  [[nodiscard]] bool shows_costs() const { return overlay_.shows_costs(); }
  /// How much a tile costs, up to 1 for the dearest. Nothing for the cheapest.
  [[nodiscard]] std::optional<double> dearness(Position tile) const {
    return overlay_.dearness(tile);
  }
  /// Whether the maze has no outer wall, so that one must be drawn to show that the edge blocks.
  [[nodiscard]] bool needs_frame() const;
  /// Whether a wall tile is drawn: in thin walls, not one that touches nothing open.
  [[nodiscard]] bool shows_wall(Position tile) const;
  /// The ends of `tiles` and the openings' tiles, for pictures that have no room for arrows.
  [[nodiscard]] Ends ends_in_openings() const;

  Grid tiles;  ///< With the openings cut, and with only the ends that have none
  WallStyle style;
  std::vector<Label> labels;
  std::vector<OneWay> one_ways;
  std::vector<Curve> curves;
  std::vector<Opening> openings;
  /// Runs of adjacent tiles. No passage is in two of them, and a jump begins a new one.
  std::vector<std::vector<Place>> routes;

 private:
  void add_links(const Graph& graph, const GoalMap& map);
  void add_routes(const Layout& layout);
  [[nodiscard]] std::optional<Opening> opening_for(Position end, bool is_entrance) const;
  void add_openings();
  Scene(const Layout& layout, Plan plan, const DrawOptions& options);

  Plan plan_;
  bool shows_rooms_;
  RoutesAndHeat overlay_;
};

}  // namespace maze::detail
