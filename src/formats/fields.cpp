#include "formats/fields.hpp"

#include "core/unicode.hpp"

namespace maze::detail {
namespace {

bool is_separator(char32_t code) { return code == ',' || code == ';'; }

bool ends_field(char32_t code) {
  return (code <= ';' || code >= 0x80) && (is_separator(code) || is_blank(code));
}

std::string_view unquoted(std::string_view field) {
  while (field.starts_with('"')) field.remove_prefix(1);
  while (field.ends_with('"')) field.remove_suffix(1);
  return field;
}

}  // namespace

void Fields::split(std::string_view line) {
  items.clear();
  hole.reset();
  std::size_t separators = 0;  // since the last field
  std::size_t last_separator = 0;
  for (std::size_t at = 0; at < line.size();) {
    Character next = decode(line, at);
    if (ends_field(next.code)) {
      if (is_separator(next.code)) {
        ++separators;
        last_separator = at;
      }
      at += next.bytes;
      continue;
    }
    const std::size_t begin = at;
    for (at += next.bytes; at < line.size(); at += next.bytes) {
      next = decode(line, at);
      if (ends_field(next.code)) break;
    }
    const std::string_view field = unquoted(line.substr(begin, at - begin));
    if (field.empty()) continue;
    if (separators > 1 && !items.empty() && !hole) hole = last_separator;
    separators = 0;
    items.push_back(field);
  }
}

bool has_fields(std::string_view line) {
  for (std::size_t at = 0; at < line.size();) {
    const auto [code, bytes] = decode(line, at);
    if (!ends_field(code) && code != '"') return true;
    at += bytes;
  }
  return false;
}

}  // namespace maze::detail
