#include "formats/symbols/tokens.hpp"

#include <algorithm>

#include "formats/symbols/spacing.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

/// The length of the word that begins the text. A capital after a small letter begins another.
std::size_t word_length(std::string_view text) {
  std::size_t end = 0;
  for (bool small = false; end < text.size() && is_letter(decode(text, end).code);) {
    if (small && text[end] >= 'A' && text[end] <= 'Z') break;
    small = text[end] >= 'a' && text[end] <= 'z';
    end += decode(text, end).bytes;
  }
  return end;
}

}  // namespace

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::vector<Token> tokens_of(std::string_view line) {
  std::vector<Token> tokens;
  for (bool spaced = true; !line.empty();) {
    std::size_t length = std::max(first_symbol(line).size(), word_length(line));
    const bool is_quote = line[0] == '"' || line[0] == '\'' || line[0] == '`';
    const std::size_t inner = is_quote && line.size() > 2 ? first_symbol(line.substr(1)).size() : 0;
    const bool blank = is_blank(decode(line, 0).code);
    if (inner > 0 && line.substr(inner + 1).starts_with(line[0])) {
      tokens.push_back({line.substr(1, inner), true});
      length = inner + 2;
    } else if (!is_quote && !blank) {
      if (is_digit_at(line, 0) || (spaced && line[0] == '-' && is_digit_at(line, 1))) {
        while (is_digit_at(line, length)) ++length;
      }
      tokens.push_back({line.substr(0, length)});
    }
    spaced = blank || line[0] == '=' || line[0] == ':';
    line.remove_prefix(length);
  }
  return tokens;
}

}  // namespace maze::detail
