// The data behind a `Pathfinder`.
#pragma once

#include <memory>
#include <unordered_map>

#include "maze/random.hpp"
#include "search/pathfinder/cost_landmarks.hpp"
#include "search/pathfinder/regions.hpp"
#include "search/pathfinder/route_index.hpp"

namespace maze::detail {

/// All that a `Pathfinder` knows: the terrain, its regions, and any index with what has changed
/// since it was made.
class PathMap {
 public:
  explicit PathMap(Terrain terrain) : terrain_(std::move(terrain)), regions_(terrain_.rows()) {}

  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] bool connected(Position from, Position to) const {
    return terrain_.is_open(from) && terrain_.is_open(to) &&
           regions_.connected(terrain_.rows(), from, to);
  }

  /// Null if there is none.
  [[nodiscard]] const RouteIndex* index() const { return index_.get(); }
  /// The open tiles that are closed in the index.
  [[nodiscard]] std::span<const Position> opened() const { return opened_; }
  /// Whether some tiles that are open in the index are closed.
  [[nodiscard]] bool has_closed() const { return closed_ > 0; }
  /// Null if there is none, and while any tile is cheaper than when they were built.
  [[nodiscard]] const CostLandmarks* landmarks() const {
    return cheaper_ == 0 ? landmarks_.get() : nullptr;
  }
  /// Whether `prepare` has nothing to do.
  [[nodiscard]] bool is_prepared() const;
  /// An open tile, or a closed one if a few tries find none.
  [[nodiscard]] Position any_open_tile(Random& random) const;

  void set_open(Position at, bool open);
  void set_cost(Position at, double cost);
  /// Builds an index for uniform costs, and otherwise landmarks. Copies of the map share them.
  void prepare();

 private:
  void note_for_index(Position at);
  void note_for_landmarks(Position at, std::optional<double> before);

  Terrain terrain_;
  Regions regions_;
  std::shared_ptr<const RouteIndex> index_;
  std::vector<Position> opened_;
  std::ptrdiff_t closed_ = 0;
  std::shared_ptr<const CostLandmarks> landmarks_;
  std::unordered_map<Place, std::optional<double>> first_costs_;  // before any edits
  std::ptrdiff_t cheaper_ = 0;
};

}  // namespace maze::detail
