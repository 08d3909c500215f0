// The index for uniform costs, and the search that queries it.
#pragma once

#include "search/pathfinder/heap.hpp"
#include "search/pathfinder/landmarks.hpp"

namespace maze::detail {

/// A hierarchy of a map's corners, as the map was when it was made. It knows nothing of costs.
struct RouteIndex {
  explicit RouteIndex(const Terrain& map);

  Terrain terrain;
  Corners corners;
  Hierarchy hierarchy;
  CoreLandmarks landmarks;
  std::vector<Position> positions;  ///< By rank
};

/// Finds routes in a `RouteIndex`: it climbs from both ends, and crosses the core by A*.
class IndexSearch {
 public:
  /// The length of a shortest route, if there is one. Both ends must be open in the index.
  std::optional<Length> search(const RouteIndex& index, Position from, Position to);
  /// Lists the ends of the lines that the last route is made of.
  void trace(const RouteIndex& index, std::vector<Position>& points);

 private:
  static constexpr Arrival unreached = infinite_length;

  /// What has been reached from one end.
  struct Side {
    Position end;
    std::vector<Arrival> ways;           // by rank
    std::vector<std::uint32_t> reached;  // first those below the core, in order of rank
    std::size_t below_core = 0;

    [[nodiscard]] std::span<const std::uint32_t> in_core() const {
      return std::span(reached).subspan(below_core);
    }
  };

  void climb(const RouteIndex& index, Side& side);
  void meet(std::uint32_t rank);
  void cross_core(const RouteIndex& index);
  void descend(const RouteIndex& index, const Side& side, std::uint32_t rank,
               std::vector<Position>& points);
  void unpack(const RouteIndex& index, std::uint32_t from, std::uint32_t to,
              std::vector<Position>& points);

  std::array<Side, 2> sides_;
  Length best_ = infinite_length;
  std::optional<std::uint32_t> meeting_rank_;  // where the sides meet; nothing for a free line
  std::vector<Link> links_;
  std::vector<Word> waiting_;  // a bit for each rank
  std::vector<std::uint32_t> stack_;
  Heap<Length> heap_;
};

}  // namespace maze::detail
