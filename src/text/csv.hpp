#pragma once

#include <string>
#include <string_view>

// CSV files that hold users' text, and that people open in a spreadsheet.
namespace maze::detail {

/// Begins such a file. Without it, Excel would not read the text as UTF-8.
inline constexpr std::string_view csv_byte_order_mark = "\xEF\xBB\xBF";

/// The user's text as a quoted CSV cell. No part of it becomes a formula, whether a spreadsheet
/// splits the line at commas, semicolons or tabs: such a part gets a `'` before it.
std::string csv_text(std::string_view text);

}  // namespace maze::detail
