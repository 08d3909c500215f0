// The search for four ways and uniform costs, without an index.
#pragma once

#include <array>
#include <memory>

#include "search/pathfinder/bit_rows.hpp"

namespace maze::detail {

/// A* for four ways and uniform costs, a word of tiles at a time.
///
/// With the Manhattan distance as the estimate, a move toward the goal keeps the estimated total,
/// and any other raises it by 2. So the search goes in rounds: it floods all that moves toward the
/// goal can reach, and the tiles one step back from those begin the next round. It stores no way
/// back: whether a tile's round is odd is enough to tell which neighbour came before it.
///
///     2 1 1 1 1 1      The round in which each tile is reached. The wall stops
///     1 s 0 0 # g      round 0, and round 1 gets past it from the rows beside.
///     2 1 1 1 1 1
class WordSearch {
 public:
  /// When to give up, because the Manhattan distance has proved a poor estimate.
  struct Budget {
    std::size_t words = SIZE_MAX;
    std::size_t rounds = SIZE_MAX;
  };

  enum class Result : std::uint8_t { found, no_route, gave_up };

  /// Whether to transpose the map first. The search is fastest when it runs along the words.
  static bool is_steep(Position from, Position to) {
    return std::abs(from.row - to.row) > std::abs(from.column - to.column);
  }

  /// Both ends must be open.
  Result search(const BitRows& open, Position from, Position to, Budget budget);
  /// Of the route that was found.
  [[nodiscard]] std::size_t moves() const;
  /// Lists its tiles.
  void trace(const BitRows& open, std::vector<Position>& tiles) const;
  /// The words flooded so far, as a measure of time.
  [[nodiscard]] std::size_t work() const { return work_; }

 private:
  struct State {
    Word seen = 0;
    Word odd = 0;
    std::array<Word, 2> waiting{};  // for an even round, and for an odd one
  };

  /// Numbers of words. It is pushed without a branch: an entry is written, and counted if wanted.
  struct List {
    std::unique_ptr<std::uint32_t[]> entries;  // not cleared, as most are never used
    std::size_t size = 0;

    void push_if(bool wanted, std::size_t word) {
      entries[size] = static_cast<std::uint32_t>(word);
      size += wanted ? 1 : 0;
    }
  };

  void reset(std::size_t words);
  bool flood(const BitRows& open);

  Position from_;
  Position to_;
  std::size_t round_ = 0;
  std::size_t work_ = 0;
  std::vector<State> states_;
  std::array<List, 2> waiting_;
  List seen_;
};

}  // namespace maze::detail
