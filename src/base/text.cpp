#include "maze/text.hpp"

#include <algorithm>
#include <numeric>

namespace maze {
namespace {

constexpr std::string_view white_space = " \t\r\n\v\f";

std::string hexadecimal(std::uint32_t number, int digits) {
  std::string text;
  for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4)
    text += "0123456789abcdef"[(number >> shift) & 15U];
  return text;
}

}  // namespace

std::string grouped(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return concat(grouped(number), ' ', noun, number == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? last : ", ";
    text += items[i];
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = decode(text, at);
    if (code == not_utf8 || (bytes == 1 && is_control(code))) {
      shown += "\\x" + hexadecimal(static_cast<unsigned char>(text[at]), 2);
    } else if (is_control(code) || is_noncharacter(code)) {
      shown += code > 0xFFFF ? "\\U" + hexadecimal(code, 8) : "\\u" + hexadecimal(code, 4);
    } else {
      shown += text.substr(at, bytes);
    }
    at += bytes;
  }
  return shown;
}

std::string quote(std::string_view text) {
  const std::string_view shown = first_characters(text, 60);
  return concat('\'', printable(shown), shown.size() < text.size() ? "...'" : "'");
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789%+,-./:@_";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos)
    return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + '\'';
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(white_space)));
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(white_space)));
  }
  return words;
}

std::string wrapped(std::string_view text, std::size_t indent) {
  constexpr std::size_t line_width = 80;
  std::string lines;
  std::size_t column = indent;
  for (const std::string_view word : words_of(text)) {
    if (column > indent) {
      const bool fits = column + 1 + word.size() <= line_width;
      lines += fits ? " " : '\n' + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    lines += word;
    column += word.size();
  }
  return lines;
}

std::vector<std::string> shown_lines(std::string_view text, std::size_t most) {
  constexpr std::size_t longest_shown = 600;
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines.size() > most + 1 && i == most / 2) {
      shown.push_back(concat("[", grouped(lines.size() - most), " lines left out]"));
      i += lines.size() - most;
    }
    std::string line(first_characters(lines[i], longest_shown));
    std::ranges::replace(line, '\t', ' ');
    shown.push_back(printable(line) + (line.size() < lines[i].size() ? " [...]" : ""));
  }
  return shown;
}

std::optional<std::size_t> typo_distance(std::string_view typed, std::string_view meant) {
  const std::size_t allowed = typed.size() <= 4 ? 1 : 2;
  if (std::max(typed.size(), meant.size()) - std::min(typed.size(), meant.size()) > allowed)
    return std::nullopt;

  // Edit distance in which swapping two neighbours counts as one slip.
  std::vector<std::size_t> row(meant.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= typed.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= meant.size(); ++j) {
      row[j] = std::min(
          {above[j] + 1, row[j - 1] + 1, above[j - 1] + (typed[i - 1] == meant[j - 1] ? 0U : 1U)});
      if (i > 1 && j > 1 && typed[i - 1] == meant[j - 2] && typed[i - 2] == meant[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back() <= allowed && row.back() < typed.size() ? std::optional{row.back()}
                                                            : std::nullopt;
}

}  // namespace maze
