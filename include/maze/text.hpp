#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Tools for messages that hold users' text. They stand in for fmt and for a UTF-8 library, so that
// `maze::core` depends on nothing. What needs Unicode's tables is in <maze/unicode.hpp>.
namespace maze {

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

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
void append(std::string& text, std::integral auto part) { text += std::to_string(part); }

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

/// 1234567 as `1,234,567`.
std::string grouped(std::uint64_t number);

/// `1 move`, `2 moves`.
std::string counted(std::uint64_t number, std::string_view noun);

/// `a, b and c`, with `last` before the final item.
std::string listed(const std::vector<std::string>& items, std::string_view last = " and ");

/// The user's text with control characters, noncharacters and broken UTF-8 spelt out, as in `\x1b`.
std::string printable(std::string_view text);

/// The user's text made printable, cut short if it is long, and put in quotes.
std::string quote(std::string_view text);

/// The text as one word of a shell command: in quotes, if it needs them.
std::string shell_word(std::string_view text);

std::string_view trimmed(std::string_view text);

/// The pieces of a text between runs of ASCII white space.
std::vector<std::string_view> words_of(std::string_view text);

/// The text broken into lines of at most 80 columns, all but the first indented.
std::string wrapped(std::string_view text, std::size_t indent);

/// The lines of a program's output, made printable. Long lines are cut, and so is the middle of
/// many.
std::vector<std::string> shown_lines(std::string_view text, std::size_t most = 40);

/// The edit distance between two words, if it is small enough for one to be a typo of the other.
std::optional<std::size_t> typo_distance(std::string_view typed, std::string_view meant);

/// The whole text as a whole number.
template <std::integral Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

/// The enumerator whose `name_of` is `name`.
template <class Values>
std::optional<typename Values::value_type> find_named(const Values& values, std::string_view name) {
  for (const auto value : values) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

}  // namespace maze
