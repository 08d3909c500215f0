// The closed list of a search, which needs no clearing between queries.
#pragma once

#include <vector>

#include "maze/geometry.hpp"
#include "search/pathfinder/heap.hpp"

namespace maze::detail {

/// The tiles that a search has reached, numbered in that order. A `Visit` has its tile in `at`.
/// Nothing is cleared between searches: a tile's number counts only if that visit names the tile.
template <class Visit>
class Visits {
 public:
  void reset(Size size) {
    size_ = size;
    if (numbers_.size() < area(size)) numbers_.resize(area(size));
    visits_.clear();
    visits_.reserve(room_for(area(size)));
  }

  /// The number of a tile's visit, which is made if there is none.
  std::uint32_t reach(Position at) {
    std::uint32_t& number = numbers_[place_in(size_, at)];
    if (number >= visits_.size() || visits_[number].at != at) {
      number = static_cast<std::uint32_t>(visits_.size());
      visits_.push_back({at});
    }
    return number;
  }

  Visit& operator[](std::uint32_t number) { return visits_[number]; }
  const Visit& operator[](std::uint32_t number) const { return visits_[number]; }
  [[nodiscard]] std::size_t size() const { return visits_.size(); }

  /// Lists the tiles from the first visit to this one, by each visit's `parent`.
  void trace(std::uint32_t number, std::vector<Position>& tiles) const {
    tiles.assign(1, visits_[number].at);
    while (number != 0) {
      number = visits_[number].parent;
      tiles.push_back(visits_[number].at);
    }
    std::reverse(tiles.begin(), tiles.end());
  }

 private:
  Size size_;
  std::vector<std::uint32_t> numbers_;
  std::vector<Visit> visits_;
};

}  // namespace maze::detail
