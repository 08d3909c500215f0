#include "base/csv.hpp"

#include <algorithm>
#include <array>

namespace maze::detail {

std::string csv_text(std::string_view text) {
  // A spreadsheet takes a cell for a formula, a number or a date by how it begins, quoted or not.
  constexpr std::array<std::string_view, 4> wide_signs{"＝", "＋", "－", "＠"};
  constexpr std::array<std::string_view, 3> paths{"/", "./", "../"};
  const auto begins_with = [text](std::string_view start) { return text.starts_with(start); };
  const auto first = static_cast<unsigned char>(text.empty() ? 'a' : text.front());
  const bool is_letter = (first | 0x20U) >= 'a' && (first | 0x20U) <= 'z';
  const bool is_plain = first < 0x80 ? is_letter || std::ranges::any_of(paths, begins_with)
                                     : std::ranges::none_of(wide_signs, begins_with);
  std::string cell = is_plain ? "\"" : "\"'";
  for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

}  // namespace maze::detail
