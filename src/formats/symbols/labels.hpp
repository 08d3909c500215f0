#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/report.hpp"

// The numbers and letters that spreadsheets and people put beside rows and columns.
namespace maze::detail {

/// Whether a line is nothing but labels that count up, as `0,1,2,3,4`, `A B C D E` or `012345`.
/// A row may be `0,1,2,3`, so it takes five of them, unless it is known that there are labels.
bool labels_columns(std::string_view line, bool is_expected = false);

/// Whether a line such as `3 2` gives the size of the two columns below it. It is as long as their
/// rows, and is one of them if a legend there explains its numbers.
bool is_size_of_two_columns(std::string_view line, const std::vector<Line>& below);

/// Whether a line begins with a size such as `10x12`, of which one side is this width.
bool begins_with_size(std::string_view line, std::size_t width);

/// The numbers that count the rows at the beginning of their lines, if there are any.
class RowNumbers {
 public:
  /// Goes by the first filled lines of a file.
  explicit RowNumbers(const std::vector<Line>& head);

  [[nodiscard]] bool found() const { return first_line_ != 0; }
  /// The row that stands on a line. Nothing if it should have its number and has not.
  [[nodiscard]] std::optional<std::string_view> row_of(const Line& line);
  /// The rows among these lines, or all of them if there are no numbers.
  [[nodiscard]] std::vector<Line> rows_of(const std::vector<Line>& head) const;

 private:
  void measure(const std::vector<Line>& rows);

  std::size_t first_line_ = 0;
  std::size_t next_ = 0;    // the number that is due
  std::size_t gap_ = 1;     // the least bytes from a number to its row
  std::size_t column_ = 0;  // where the rows begin, if that is the same for all
};

}  // namespace maze::detail
