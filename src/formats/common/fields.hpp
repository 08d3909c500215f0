#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace maze::detail {

/// The fields of one line: what stands between blanks of any kind, commas and semicolons, less
/// a spreadsheet's quotes.
struct Fields {
  std::vector<std::string_view> items;
  /// The offset of the first empty field between two others, as in `S,,X`.
  std::optional<std::size_t> hole;

  Fields() = default;
  explicit Fields(std::string_view line) { split(line); }
  /// Replaces the fields, reusing the memory.
  void split(std::string_view line);
};

/// Whether the line holds any field.
bool has_fields(std::string_view line);

}  // namespace maze::detail
