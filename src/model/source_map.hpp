#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "maze/diagnostic.hpp"
#include "maze/place.hpp"

namespace maze::detail {

/// A room's row is its name, a field for each direction, and then this one.
inline constexpr std::size_t jump_field = 5;

/// Where the places of a maze stand in its file. The file is seen as rows of items: an item is a
/// tile or a cell, or one field of a room's row. A regular file takes constant memory.
class SourceMap {
 public:
  /// Adds a row whose items are evenly spaced.
  void add_row(std::size_t line, std::size_t first_column, std::size_t step);
  /// Adds a row with the column of each item.
  void add_row(std::size_t line, std::span<const std::size_t> columns);
  void set_places_per_row(std::size_t count) { places_per_row_ = count; }

  /// Where a place stands, or for a room, the field `field` places after its name.
  [[nodiscard]] Location locate(Place place, std::size_t field = 0) const;

 private:
  /// Rows that are spaced alike, on lines that follow each other.
  struct Run {
    std::size_t first_row;
    std::size_t first_line;
    std::size_t first_column;
    std::size_t step;
  };

  std::vector<Run> runs_;
  std::unordered_map<std::size_t, std::vector<std::uint32_t>> uneven_;  // by row
  std::size_t rows_ = 0;
  std::size_t places_per_row_ = 1;
};

}  // namespace maze::detail
