#pragma once

#include <string>

#include "formats/common/readers.hpp"

namespace maze::detail {

/// The rest of a file in memory, for the formats that do not go line by line.
class WholeText {
 public:
  explicit WholeText(const ReadContext& in);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// The line and the column of a byte. It takes a pass over the text.
  [[nodiscard]] Spot spot(std::size_t offset) const;

 private:
  std::string text_;
  std::size_t first_line_;
};

}  // namespace maze::detail
