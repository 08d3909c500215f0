#pragma once

#include <string>
#include <string_view>

namespace maze::detail {

/// The user's text as a quoted CSV cell that a spreadsheet takes for text.
std::string csv_text(std::string_view text);

}  // namespace maze::detail
