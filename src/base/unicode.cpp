#include "base/unicode.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace maze::detail {
namespace {

bool within(char32_t code, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [code](auto range) { return code >= range.first && code <= range.second; });
}

char32_t fold(char32_t code) {
  if (code < 0x80) return code >= 'A' && code <= 'Z' ? code + 32 : code;
  if (within(code, {{0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3AB}, {0x410, 0x42F}})) return code + 32;
  if (within(code, {{0x400, 0x40F}})) return code + 80;
  // In these blocks each capital stands just before its small letter.
  if (within(code, {{0x100, 0x137}, {0x14A, 0x177}, {0x1E00, 0x1E95}, {0x1EA0, 0x1EFF}}))
    return code | 1U;
  if (within(code, {{0x139, 0x148}, {0x179, 0x17E}})) return code + (code & 1U);
  return code == U'ς' ? U'σ' : code;
}

}  // namespace

Character decode_multibyte(std::string_view text, std::size_t at) {
  constexpr Character broken{not_utf8, 1};
  const auto lead = static_cast<unsigned char>(text[at]);
  if (lead < 0xC2 || lead > 0xF4) return broken;
  const std::size_t bytes = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (text.size() - at < bytes) return broken;
  char32_t code = lead & (0x7FU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    const auto next = static_cast<unsigned char>(text[at + i]);
    if ((next & 0xC0U) != 0x80) return broken;
    code = (code << 6U) | (next & 0x3FU);
  }
  const bool overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
  return overlong || code >= not_utf8 || within(code, {{0xD800, 0xDFFF}}) ? broken
                                                                          : Character{code, bytes};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const unsigned tail = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
  for (unsigned i = tail; i-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += decode(text, at).bytes) ++count;
  return count;
}

std::vector<std::size_t> columns_of(std::string_view text, std::vector<std::size_t> offsets) {
  std::size_t at = 0;
  std::size_t column = 1;
  for (std::size_t& offset : offsets) {
    for (; at < offset; at += decode(text, at).bytes) ++column;
    offset = column;
  }
  return offsets;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::size_t at = 0;
  for (; at < text.size() && count > 0; --count) at += decode(text, at).bytes;
  return text.substr(0, at);
}

bool is_control(char32_t code) {
  return code < 0x20 ||
         (code >= 0x7F && within(code, {{0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}}));
}

bool is_blank(char32_t code) {
  constexpr char32_t dos_end_of_file = 0x1A;
  if (code < 0x80) return code == ' ' || (code >= '\t' && code <= '\r') || code == dos_end_of_file;
  return within(code, {{0x85, 0x85},
                       {0xA0, 0xA0},
                       {0x1680, 0x1680},
                       {0x2000, 0x200B},
                       {0x2028, 0x2029},
                       {0x202F, 0x202F},
                       {0x205F, 0x2060},
                       {0x3000, 0x3000},
                       {0xFEFF, 0xFEFF}});
}

int display_width(char32_t code) {
  if (code < 0x300) return 1;
  if (within(code, {{0x300, 0x36F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}}))
    return 0;
  return within(code, {{0x1100, 0x115F},
                       {0x2E80, 0xA4CF},
                       {0xAC00, 0xD7A3},
                       {0xF900, 0xFAFF},
                       {0xFF00, 0xFF60},
                       {0x1F300, 0x1FAFF},
                       {0x20000, 0x3FFFD}})
             ? 2
             : 1;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = decode(text, at);
    width += static_cast<std::size_t>(display_width(code));
    at += bytes;
  }
  return width;
}

std::string folded(std::string_view text) {
  std::string lower;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = decode(text, at);
    if (code == not_utf8) {
      lower += text[at];
    } else {
      append_utf8(lower, fold(code));
    }
    at += bytes;
  }
  return lower;
}

}  // namespace maze::detail
