#include <algorithm>
#include <array>

#include "maze/unicode.hpp"

namespace maze {
namespace {

bool begins_like_formula(std::string_view text) {
  constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  return std::ranges::any_of(signs, [text](auto sign) { return text.starts_with(sign); });
}

/// Whether a cell that begins like this could be taken for a number or a date.
bool begins_like_value(std::string_view text) {
  constexpr std::array<std::string_view, 3> paths{"/", "./", "../"};
  const auto first = static_cast<unsigned char>(text.empty() ? 'a' : text.front());
  const bool is_letter = first >= 0x80 || ((first | 0x20U) >= 'a' && (first | 0x20U) <= 'z');
  return !is_letter &&
         std::ranges::none_of(paths, [text](auto path) { return text.starts_with(path); });
}

}  // namespace

std::string csv_text(std::string_view text) {
  // A spreadsheet that splits at another separator than ours does not see our quotes as quotes.
  // For it, a cell begins after any separator or line break, and it may drop blanks and quotes
  // there.
  constexpr std::string_view separators = ",;\t\r\n";
  bool at_cell_start = !begins_like_value(text);
  std::string cell = at_cell_start ? "\"" : "\"'";
  for (; !text.empty(); text.remove_prefix(1)) {
    const char byte = text.front();
    if (at_cell_start && begins_like_formula(text)) cell += '\'';
    cell.append(byte == '"' ? 2 : 1, byte);
    const bool may_be_dropped = static_cast<unsigned char>(byte) <= ' ' || byte == '"';
    at_cell_start =
        separators.find(byte) != std::string_view::npos || (at_cell_start && may_be_dropped);
  }
  return cell + '"';
}

}  // namespace maze
