#pragma once

#include <optional>
#include <vector>

#include "formats/common/readers.hpp"

// The one reader behind all the formats that record the walls of each cell.
namespace maze::detail {

/// A cell's walls are a sum of these: 1 north, 2 east, 4 south and 8 west.
constexpr unsigned wall_bit(Direction direction) { return 1U << index_of(direction); }

/// Gathers the cells in any order, and checks them against each other.
class CellRecords {
 public:
  enum class Rows : std::uint8_t { downwards, upwards };

  explicit CellRecords(const ReadContext& in, Rows rows = Rows::downwards) : in_(in), rows_(rows) {}

  /// Adds the cell at a position counted from 0, with where its record stands, if that is known.
  void add(Position at, unsigned walls, Location where = {});
  /// The maze, without ends. Throws the errors so far, and if a cell is missing or repeated, or if
  /// two cells disagree about the wall between them.
  Graph graph();
  /// After `graph`: a cell for each opening in the outer wall, in reading order.
  [[nodiscard]] const std::vector<Place>& gaps() const { return gaps_; }

 private:
  struct Record {
    Position at;
    unsigned walls;
    std::uint32_t line;
    std::uint32_t column;
  };

  void put_in_order();
  Links links_of(const Record& record);

  const ReadContext& in_;
  Rows rows_;
  Size size_;
  std::vector<Record> records_;
  std::vector<Place> gaps_;
};

/// Which of the formats of wall records the coming text is in, if any.
std::optional<Format> detect_records(const std::vector<Line>& head);

/// Whether a file that begins with these bytes is a `.maz`, perhaps cut short.
bool resembles_maz(std::string_view bytes);

}  // namespace maze::detail
