// The search for eight ways and uniform costs, without an index.
#pragma once

#include "search/pathfinder/lines.hpp"
#include "search/pathfinder/visits.hpp"

namespace maze::detail {

/// Jump point search, for eight ways and uniform costs. Of equally short routes it follows only
/// those that take their diagonals first. They turn only beside the end of a wall, so A* need stop
/// nowhere else, and those tiles are found 64 at a time.
class JumpSearch {
 public:
  /// There must be a route.
  Length search(const Terrain& terrain, Position from, Position to);
  /// Lists the ends of the lines that the last route is made of.
  void trace(std::vector<Position>& points) const { visits_.trace(last_, points); }
  /// The scans so far, as a measure of time.
  [[nodiscard]] std::size_t work() const { return work_; }

 private:
  struct Visit {
    Position at;
    Length length = infinite_length;
    std::uint32_t parent = 0;
    std::uint8_t ways = 0;     // a bit for each direction to go on in
    std::uint8_t scanned = 0;  // those of `ways` that have been scanned
  };

  void reach(Position at, Length length, unsigned ways);
  void go_straight(Position from, Length length, Direction direction);
  void go_diagonally(Position from, Length length, Direction direction);

  const Terrain* terrain_ = nullptr;
  Position goal_;
  std::uint32_t last_ = 0;  // the visit that is being expanded
  std::size_t work_ = 0;
  Visits<Visit> visits_;
  Heap<Length> heap_;
};

}  // namespace maze::detail
