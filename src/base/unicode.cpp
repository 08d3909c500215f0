#include "base/unicode.hpp"

#include <array>
#include <climits>
#include <clocale>
#include <cwchar>
#include <cwctype>

#include "maze/diagnostic.hpp"

namespace maze::detail {
namespace {

/// The library's own locale, since the global one belongs to the program that uses it.
locale_t utf8_locale() {
  static const locale_t locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (locale == nullptr) throw Error("this system lacks the locale C.UTF-8");
  return locale;
}

/// Calls one of the C functions that take no locale, with ours as this thread's.
auto in_utf8(auto&& call) {
  const locale_t before = ::uselocale(utf8_locale());
  const auto result = call();
  ::uselocale(before);
  return result;
}

}  // namespace

Character decode_multibyte(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at, 4);
  wchar_t wide = 0;
  std::mbstate_t state{};
  const std::size_t bytes =
      in_utf8([&] { return std::mbrtowc(&wide, rest.data(), rest.size(), &state); });
  const auto code = std::char_traits<wchar_t>::to_int_type(wide);
  return bytes > rest.size() || code >= not_utf8 ? Character{not_utf8, 1} : Character{code, bytes};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  std::array<char, MB_LEN_MAX> bytes{};
  std::mbstate_t state{};
  const std::size_t count =
      in_utf8([&] { return std::wcrtomb(bytes.data(), static_cast<wchar_t>(code), &state); });
  if (count <= bytes.size()) text.append(bytes.data(), count);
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
  if (code < 0x80) return code < ' ' || code == 0x7F;
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return reorders || ::iswcntrl_l(code, utf8_locale()) != 0;
}

bool is_noncharacter(char32_t code) {
  return (code & 0xFFFEU) == 0xFFFE || (code >= 0xFDD0 && code <= 0xFDEF);
}

bool is_letter(char32_t code) { return ::iswalpha_l(code, utf8_locale()) != 0; }

bool is_blank(char32_t code) {
  constexpr char32_t dos_end_of_file = 0x1A;
  if (code < 0x80) return code == ' ' || (code >= '\t' && code <= '\r') || code == dos_end_of_file;
  // The C library counts only the spaces at which a line may break.
  constexpr std::u32string_view others = U"\x85\u00A0\u2007\u200B\u202F\u2060\uFEFF";
  return ::iswspace_l(code, utf8_locale()) != 0 || others.find(code) != std::u32string_view::npos;
}

int display_width(char32_t code) {
  if (code < 0x80) return 1;
  const int width = in_utf8([code] { return ::wcwidth(static_cast<wchar_t>(code)); });
  return width < 0 ? 1 : width;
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
  const locale_t locale = utf8_locale();
  std::string lower;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = decode(text, at);
    if (code == not_utf8 || code == U'İ') {  // whose small letter would clash with that of I
      lower += text.substr(at, bytes);
    } else {
      // Not by way of the capital, which would make ı an i. But ς is only how σ ends a word.
      append_utf8(lower, code == U'ς' ? U'σ' : ::towlower_l(code, locale));
    }
    at += bytes;
  }
  return lower;
}

std::string_view box_character(std::array<bool, 4> arms) {
  constexpr std::array<std::string_view, 16> characters{"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                        "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  std::size_t index = 0;
  for (std::size_t arm = 0; arm < arms.size(); ++arm) index |= arms[arm] ? 1U << arm : 0U;
  return characters[index];
}

}  // namespace maze::detail
