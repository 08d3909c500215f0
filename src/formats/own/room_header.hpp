#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/common/readers.hpp"

namespace maze::detail {

/// A line that outlives the reader's window.
struct KeptLine {
  std::string text;
  std::size_t number = 0;

  explicit KeptLine(const Line& line) : text(line.text), number(line.number) {}
  [[nodiscard]] Line line() const { return {text, number}; }
};

/// Everything above the first row of a room file.
struct RoomHeader {
  std::vector<KeptLine>
      titles;  ///< To be checked once the rooms are known: one may be a damaged row
  std::optional<KeptLine> count_line;
  std::size_t count = 0;
  std::vector<KeptLine> ends;  ///< The start and the destination, or neither
  std::size_t fields = 6;      ///< How many each row should have
};

/// Reads up to the first row.
RoomHeader read_room_header(const ReadContext& in);

}  // namespace maze::detail
