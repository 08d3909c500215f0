#include <array>
#include <bit>

#include "maze/text.hpp"

namespace maze {

Character decode_multibyte(std::string_view text, std::size_t at) {
  constexpr Character invalid{not_utf8, 1};
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text[at]);
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size() - at) return invalid;
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(at + 1, bytes - 1)) {
    if ((next & 0xC0) != 0x80) return invalid;
    code = code << 6U | static_cast<char32_t>(next & 0x3F);
  }
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least_of_length[bytes] || code >= not_utf8 || is_surrogate) return invalid;
  return {code, bytes};
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += decode(text, at).bytes) ++count;
  return count;
}

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = decode(text, at);
    if (code == not_utf8) return false;
    at += bytes;
  }
  return true;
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
  if (code < 0xA0) return code < ' ' || code >= 0x7F;
  // The line and paragraph separators, and the overrides of the direction of writing.
  return (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

bool is_noncharacter(char32_t code) {
  return (code & 0xFFFEU) == 0xFFFE || (code >= 0xFDD0 && code <= 0xFDEF);
}

bool is_blank(char32_t code) {
  constexpr char32_t dos_end_of_file = 0x1A;
  if (code < 0x80) return code == ' ' || (code >= '\t' && code <= '\r') || code == dos_end_of_file;
  constexpr std::u32string_view others =
      U"\x85\u00A0\u1680\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF";
  return (code >= 0x2000 && code <= 0x200B) || others.find(code) != std::u32string_view::npos;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace maze
