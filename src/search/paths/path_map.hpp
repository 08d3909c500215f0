#pragma once

#include <memory>

#include "search/paths/regions.hpp"
#include "search/paths/route_index.hpp"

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
  [[nodiscard]] bool is_as_indexed() const { return index_ && opened_.empty() && closed_ == 0; }

  void set_open(Position at, bool open);
  void set_cost(Position at, double cost) { terrain_.set_cost(at, cost); }
  void prepare();

 private:
  Terrain terrain_;
  Regions regions_;
  std::shared_ptr<const RouteIndex> index_;  // copies of the map share it
  std::vector<Position> opened_;
  std::ptrdiff_t closed_ = 0;
};

}  // namespace maze::detail
