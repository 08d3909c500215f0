// The subgoal graph: the corners of walls, and the straight lines between them.
#pragma once

#include "search/pathfinder/lines.hpp"

namespace maze::detail {

/// The side of a corner on which a line leaves it. No shortest route comes and goes on the same.
///
///     first   first   #
///     first     c     second
///             second  second
enum class Flank : std::uint8_t { either, first, second };

/// A line to a corner.
struct Link {
  std::uint32_t corner;
  Flank flank;
  Length length;
};

/// The open tiles that lie diagonally off the corner of a wall, numbered in reading order. A
/// shortest route is a string pulled tight around these, so they and the lines between them can
/// stand for the map. This is a subgoal graph, less the lines that no tight string would follow:
/// a slanting line counts only the corners that it grazes.
///
///     \ #      grazes c        # .      points at the wall,
///     . c                      . c      and takes no notice of c
///         \                        \    .
class Corners {
 public:
  explicit Corners(const Terrain& terrain);

  /// How many a map has.
  static std::size_t count(const BitRows& open);

  [[nodiscard]] std::size_t size() const { return positions_.size(); }
  [[nodiscard]] Position position(std::uint32_t corner) const { return positions_[corner]; }

  /// Lists the corners that a free line leads to, with no other on an equally short way.
  void near(const Terrain& terrain, Position from, std::vector<Link>& links) const;
  /// Lists the lines from a corner to the later ones. Each line is found from one of its ends.
  void after(const Terrain& terrain, std::uint32_t corner, std::vector<Link>& links) const;

  [[nodiscard]] Flank flank(Ways ways, std::uint32_t corner, Position toward) const;

 private:
  /// For lines that fall to the right, or for those that rise.
  struct Slant {
    Slant(const BitRows& open, int across);

    BitRows rows;  // the open tiles, less the corners that such lines graze
    BitRows columns;
  };

  [[nodiscard]] Link link(const Terrain& terrain, Position from, Position corner) const;
  void look_straight(const Terrain& terrain, Position from, Heading way,
                     std::vector<Link>& links) const;
  template <int down, int across>
  void look_diagonally(const Terrain& terrain, Position from, std::vector<Link>& links) const;

  Slant falling_;
  Slant rising_;
  BitRows corners_;
  std::vector<std::uint32_t> before_;  // the corners before each word
  std::vector<Position> positions_;
  std::vector<Heading> walls_;  // where each corner's wall lies; nowhere if it has several
};

}  // namespace maze::detail
