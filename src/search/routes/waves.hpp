// Bidirectional breadth-first search on bitboards. A wave is the search from one end.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "maze/place.hpp"
#include "maze/progress.hpp"

namespace maze::detail {

/// Breadth-first search from both ends at once, over a rectangle of nodes that are joined to
/// their neighbours or not. Nodes are kept in blocks of 8x8, a bit each:
///
///      0  1  2 ..  7      East is a shift left by 1, and south a shift left by 8.
///      8  9 10 .. 15      What a shift would push off an edge spills into the next block.
///      :           :
///     56 57 58 .. 63
///
/// All that a step needs of a block fills one cache line. A wave stores no way back: each node
/// keeps its distance modulo 3, which is enough to tell which neighbour is nearer.
class Waves {
 public:
  /// For the 32 nodes of a row from some column on, which are joined to the east and to the south.
  struct Passages {
    Word east;
    Word south;
  };

  struct Connection {
    Position from;
    Position to;
    Route route;
  };

  /// Whether blocks would be so empty that they waste time and memory.
  static bool is_too_thin(Size size) { return std::min(size.width, size.height) < 4; }

  /// `passages_at(position)` is asked for every 32nd column. No passage may lead out of the
  /// rectangle.
  Waves(Size size, auto&& passages_at) : Waves(size) {
    for (int row = 0; row < size.height; ++row) {
      const int shift = 8 * (row % 8);
      for (int column = 0; column < size.width; column += 32) {
        Passages passages = passages_at(Position{row, column});
        Block* block = &blocks_[node_at({row, column}).block];
        for (int part = 0; part < 4; ++part, ++block, passages.east >>= 8U, passages.south >>= 8U) {
          block->open[index_of(Direction::east)] |= (passages.east & 0xFFU) << shift;
          block->open[index_of(Direction::south)] |= (passages.south & 0xFFU) << shift;
        }
      }
    }
    mirror_passages();
  }

  /// A shortest route from any of the sources to any of the targets.
  std::optional<Connection> search(std::span<const Position> sources,
                                   std::span<const Position> targets, const Progress& progress);

 private:
  struct alignas(64) Block {
    std::array<Word, 4> open{};       // by direction
    std::array<Word, 2> seen{};       // by wave
    std::array<Word, 2> remainder{};  // where the distance modulo 3 is 1, and where it is 2
  };

  /// Some nodes of one block.
  struct Nodes {
    std::uint32_t block;
    Word bits;
  };

  struct Wave {
    std::vector<Word> arriving;        // for each block, the nodes of the next level
    std::vector<std::uint32_t> front;  // the first `width` are the blocks that have some
    std::size_t width = 0;
    std::size_t levels = 0;  // settled so far
  };

  explicit Waves(Size size);
  void mirror_passages();
  [[nodiscard]] Nodes node_at(Position at) const {
    return {static_cast<std::uint32_t>(at.row / 8) * stride_ +
                static_cast<std::uint32_t>(at.column / 8),
            Word{1} << (8 * (at.row % 8) + at.column % 8)};
  }
  [[nodiscard]] Position position_of(Nodes node) const;
  [[nodiscard]] std::array<Nodes, 4> spills(Nodes from) const;
  void start_wave(std::size_t side, std::span<const Position> seeds);
  bool advance(std::size_t side);
  [[nodiscard]] Nodes meeting() const;
  Position trace_back(std::size_t side, Nodes node, Route& route) const;

  std::uint32_t stride_;  // blocks in a row
  std::vector<Block> blocks_;
  std::array<Wave, 2> waves_;
  std::vector<Nodes> spilled_;
};

}  // namespace maze::detail
