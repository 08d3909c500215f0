#pragma once

#include <string>
#include <string_view>
#include <vector>

// The little of Unicode that maze files need. None of it depends on the locale.
namespace maze::detail {

/// What `decode` gives for a byte that begins no valid character.
inline constexpr char32_t not_utf8 = 0x110000;

struct Character {
  char32_t code;
  std::size_t bytes;
};

Character decode_multibyte(std::string_view text, std::size_t at);

/// The UTF-8 character that begins at byte `at`.
inline Character decode(std::string_view text, std::size_t at) {
  const auto byte = static_cast<unsigned char>(text[at]);
  return byte < 0x80 ? Character{byte, 1} : decode_multibyte(text, at);
}

void append_utf8(std::string& text, char32_t code);

std::size_t character_count(std::string_view text);

/// Turns rising byte offsets into the text into columns, counted in characters from 1.
std::vector<std::size_t> columns_of(std::string_view text, std::vector<std::size_t> offsets);

std::string_view first_characters(std::string_view text, std::size_t count);

/// Whether printing it could steer a terminal or reorder the text around it.
bool is_control(char32_t code);

/// Any space, the invisible ones included.
bool is_blank(char32_t code);

/// The columns that it takes on a terminal: 0, 1 or 2.
int display_width(char32_t code);

std::size_t display_width(std::string_view text);

/// The text in lower case, for the Latin, Greek and Cyrillic alphabets.
std::string folded(std::string_view text);

}  // namespace maze::detail
