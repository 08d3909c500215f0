#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "maze/place.hpp"

namespace maze {

/// A maze of tiles, packed to a bit a tile. It never changes, and copies share the tiles.
class Grid {
 public:
  /// Tile `p`, in reading order, is open if bit `p % 64` of `open[p / 64]` is set.
  /// Throws `Error` if the size is empty or past the limit, or if an end is not an open tile.
  Grid(Size size, std::vector<std::uint64_t> open, Ends ends = {});

  [[nodiscard]] int rows() const { return size_.height; }
  [[nodiscard]] int columns() const { return size_.width; }
  [[nodiscard]] Size size() const { return size_; }
  /// The number of tiles, walls included.
  [[nodiscard]] std::size_t place_count() const {
    return static_cast<std::size_t>(rows()) * static_cast<std::size_t>(columns());
  }

  [[nodiscard]] bool contains(Position at) const {
    return at.row >= 0 && at.row < rows() && at.column >= 0 && at.column < columns();
  }
  /// The place at a position inside the grid.
  [[nodiscard]] Place place(Position at) const {
    return static_cast<Place>(at.row * columns() + at.column);
  }
  [[nodiscard]] Position position(Place place) const {
    return {static_cast<int>(place) / columns(), static_cast<int>(place) % columns()};
  }

  /// Whether a place of this grid can be walked on.
  [[nodiscard]] bool is_open(Place place) const {
    return (((*open_)[place / 64] >> (place % 64)) & 1U) != 0;
  }
  /// False for walls and for positions outside.
  [[nodiscard]] bool is_open(Position at) const { return contains(at) && is_open(place(at)); }
  /// The directions in which there can be moves: the four.
  [[nodiscard]] static constexpr const auto& directions() { return maze::directions; }
  /// The open tile next to `from`, or `no_place`. No move between tiles is diagonal.
  [[nodiscard]] Place neighbour(Place from, Direction direction) const {
    const Position to = position(from) + direction;
    return !is_diagonal(direction) && is_open(to) ? place(to) : no_place;
  }
  /// Always `no_place`: tiles have no jumps. With it, one template can walk a `Grid` or a `Graph`.
  [[nodiscard]] static Place jump(Place /*from*/) { return no_place; }

  /// The starts and the goals, each in reading order and without repeats.
  [[nodiscard]] const Ends& ends() const { return ends_; }
  [[nodiscard]] bool is_goal(Place place) const {
    return std::binary_search(ends_.goals.begin(), ends_.goals.end(), place);
  }
  /// The same tiles with other ends.
  [[nodiscard]] Grid with_ends(Ends ends) const;

  /// The tiles as the constructor takes them. Any bits past the last tile are clear.
  [[nodiscard]] std::span<const std::uint64_t> words() const { return *open_; }

  friend bool operator==(const Grid& a, const Grid& b);

 private:
  void set_ends(Ends ends);

  Size size_;
  std::shared_ptr<const std::vector<std::uint64_t>> open_;
  Ends ends_;
};

}  // namespace maze
