#pragma once

#include <string>
#include <string_view>
#include <vector>

// Stepping through UTF-8, and the few classes of character that Unicode has fixed for good. The
// core needs no more than this, and so no library. `text/unicode.hpp` has what needs tables.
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

std::size_t character_count(std::string_view text);
bool is_utf8(std::string_view text);

/// Turns rising byte offsets into the text into columns, counted in characters from 1.
std::vector<std::size_t> columns_of(std::string_view text, std::vector<std::size_t> offsets);

std::string_view first_characters(std::string_view text, std::size_t count);

/// Whether printing it could steer a terminal or reorder the text around it.
bool is_control(char32_t code);

/// Whether Unicode keeps it out of text for good, as it does U+FFFE. Cairo refuses these.
bool is_noncharacter(char32_t code);

/// Any space, the invisible ones included.
bool is_blank(char32_t code);

/// The text with A to Z in lower case.
std::string ascii_lower(std::string_view text);

}  // namespace maze::detail
