// The tiles of a pathfinder's map.
#pragma once

#include "maze/geometry.hpp"
#include "maze/pathfinder.hpp"
#include "search/pathfinder/bit_rows.hpp"

namespace maze::detail {

/// Which tiles are open, what they cost, and how one may move between them.
class Terrain {
 public:
  Terrain(BitRows open, Ways ways);
  Terrain(Size size, const Pathfinder::TileCost& cost_of, Ways ways);

  [[nodiscard]] Size size() const { return rows_.size(); }
  [[nodiscard]] Ways ways() const { return ways_; }
  /// The open tiles, and the same with columns for rows.
  [[nodiscard]] const BitRows& rows() const { return rows_; }
  [[nodiscard]] const BitRows& columns() const { return columns_; }
  [[nodiscard]] bool is_open(Position at) const { return contains(size(), at) && rows_[at]; }

  [[nodiscard]] double cost(Position at) const {
    if (costs_.empty()) return 1;
    const std::vector<double>& row = costs_[static_cast<std::size_t>(at.row)];
    return row.empty() ? 1 : row[static_cast<std::size_t>(at.column)];
  }
  [[nodiscard]] std::optional<double> cost_if_open(Position at) const {
    return is_open(at) ? std::optional(cost(at)) : std::nullopt;
  }
  /// Whether all the open tiles cost the same.
  [[nodiscard]] bool is_uniform() const { return least_.tiles == open_count_; }
  /// The cost of the cheapest open tile.
  [[nodiscard]] double least_cost() const { return least_.cost; }

  /// The same open tiles, each costing 1.
  [[nodiscard]] Terrain without_costs() const { return {rows_, ways_}; }

  /// A bit for each direction, by its index, in which there is a move from an open tile.
  ///
  ///     bit     0 1 2
  ///     above   7 0 4      The three words begin one tile to the left.
  ///     level   3 . 1      Each neighbour's bit moves to the index shown.
  ///     below   6 2 5
  [[nodiscard]] unsigned exits(Position at) const {
    const std::size_t bit = rows_.bit_of(at) - 1;
    const Word above = rows_.from(bit - 64 * rows_.stride());
    const Word level = rows_.from(bit);
    const Word below = rows_.from(bit + 64 * rows_.stride());
    const Word sides =
        (above >> 1U & 1U) | (level >> 1U & 2U) | (below << 1U & 4U) | (level & 1U) << 3U;
    if (ways_ == Ways::four) return static_cast<unsigned>(sides);
    const Word corners =
        (above >> 2U & 1U) | (below >> 1U & 2U) | (below & 1U) << 2U | (above & 1U) << 3U;
    // Each diagonal lies between the side of its own number and the next.
    return static_cast<unsigned>(sides | (corners & sides & (sides >> 1U | sides << 3U)) << 4U);
  }

  // These throw `Error` for a position outside or a bad cost.
  void set_open(Position at, bool open);
  void set_cost(Position at, double cost);

 private:
  /// The lowest cost among some open tiles, and how many have it.
  struct Least {
    double cost = Pathfinder::most_cost;
    std::size_t tiles = 0;

    void add(Least other);
    /// Tells whether that was the last such tile, so that the next lowest must be looked for.
    bool remove(double gone) { return gone == cost && --tiles == 0; }
  };

  void require_inside(Position at) const;
  void store_cost(Position at, double cost);
  [[nodiscard]] Least least_in_row(int row) const;
  void count_all();
  void recount(Position at, std::optional<double> before);

  Ways ways_;
  BitRows rows_;
  BitRows columns_;
  std::vector<std::vector<double>> costs_;  // by row; empty where all have only ever cost 1
  std::size_t open_count_ = 0;
  Least least_;
  std::vector<Least> least_by_row_;
};

}  // namespace maze::detail
