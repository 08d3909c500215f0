#include "formats/own/tile_row.hpp"

#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

void for_each_letter(std::string_view line, const Fields& fields, auto&& visit) {
  for (const std::string_view field : fields.items) {
    for (std::size_t at = 0; at < field.size();) {
      const auto [code, bytes] = decode(field, at);
      visit(code, static_cast<std::size_t>(field.data() - line.data()) + at);
      at += bytes;
    }
  }
}

}  // namespace

std::optional<std::size_t> read_tile_row(std::string_view line, Fields& fields, TileRow& row) {
  fields.split(line);
  row.clear();
  row.open.resize(line.size() / 64 + 2);
  std::optional<std::size_t> fault;
  for_each_letter(line, fields, [&](char32_t code, std::size_t offset) {
    const char32_t letter = code | 0x20U;
    const auto column = static_cast<Place>(row.length++);
    row.open[column / 64] |= Word{letter != 'w' ? 1U : 0U} << (column % 64);
    if (letter == 'w' || letter == 'x') return;
    if (letter == 's') {
      row.marks.starts.push_back(column);
    } else if (letter == 'e') {
      row.marks.goals.push_back(column);
    } else if (!fault) {
      fault = offset;
    }
  });
  return fault;
}

std::vector<std::size_t> tile_offsets(std::string_view line) {
  std::vector<std::size_t> offsets;
  for_each_letter(line, Fields(line),
                  [&](char32_t /*code*/, std::size_t offset) { offsets.push_back(offset); });
  return offsets;
}

}  // namespace maze::detail
