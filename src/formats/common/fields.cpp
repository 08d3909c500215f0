#include "formats/common/fields.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/bits.hpp"
#include "maze/unicode.hpp"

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

/// The fast path, for a short line of nothing but spaces and plain ASCII. A bit for each byte that
/// is no space shows where fields begin and end:
///
///     line    A1 * B12
///     filled  11010111
///     edges   101111001     filled ^ filled << 1
bool split_plain([[maybe_unused]] std::string_view line,
                 [[maybe_unused]] std::vector<std::string_view>& items) {
#ifdef __SSE2__
  if (line.size() < 16 || line.size() > 63) return false;
  Word filled = 0;
  int unusual = 0;
  for (std::size_t step = 0; step < line.size(); step += 16) {
    const std::size_t at = std::min(step, line.size() - 16);  // the last piece overlaps
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(line.data() + at));
    const auto is = [bytes](char letter) { return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(letter)); };
    // Compared with a sign, the bytes of wide characters are less than a space too.
    unusual |=
        _mm_movemask_epi8(_mm_cmplt_epi8(bytes, _mm_set1_epi8(' ')) | is(',') | is(';') | is('"'));
    filled |= static_cast<Word>(_mm_movemask_epi8(is(' ')) ^ 0xFFFF) << at;
  }
  if (unusual != 0) return false;
  for (Word edges = filled ^ filled << 1U; edges != 0; edges &= edges - 1) {
    const int begin = std::countr_zero(edges);
    edges &= edges - 1;
    items.emplace_back(line.data() + begin, std::countr_zero(edges) - begin);
  }
  return true;
#else
  return false;
#endif
}

}  // namespace

void Fields::split(std::string_view line) {
  items.clear();
  hole.reset();
  if (split_plain(line, items)) return;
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
