#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/utf8.hpp"

// Small tools for building messages. They stand in for fmt, so that the library depends on nothing.
namespace maze::detail {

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

/// Whether a few slips of the finger could turn one word into the other: the number of them.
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

}  // namespace maze::detail
