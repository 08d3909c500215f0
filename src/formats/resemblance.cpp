#include "formats/resemblance.hpp"

#include <cctype>
#include <map>
#include <set>

#include "formats/common/fields.hpp"
#include "formats/common/readers.hpp"
#include "formats/symbols/row_pattern.hpp"
#include "formats/symbols/spacing.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

/// The letters of one line, in lower case.
struct LineLetters {
  std::string_view text;
  std::map<char32_t, std::size_t> counts;
  std::size_t shown = 0;
  std::size_t tiles = 0;
  bool has_gap = false;  // of more than one blank or separator
  bool is_repetitive = false;

  explicit LineLetters(std::string_view line)
      : text(line), is_repetitive(detail::is_repetitive(line)) {
    const std::string lower = folded(line);
    const Fields fields(lower);
    has_gap =
        fields.hole || trimmed(line).find("  ") < line.size() || line.find("\t\t") < line.size();
    for (const std::string_view field : fields.items) {
      for (std::size_t at = 0; at < field.size(); at += decode(field, at).bytes, ++shown)
        ++counts[decode(field, at).code];
    }
    tiles = count('s') + count('x') + count('w') + count('e');
  }

  [[nodiscard]] std::size_t count(char32_t code) const {
    return counts.contains(code) ? counts.at(code) : 0;
  }
  [[nodiscard]] bool is_exact() const { return tiles == shown; }
  [[nodiscard]] bool is_near() const { return 3 * tiles >= 2 * shown; }
};

using Letters = std::vector<LineLetters>;

std::size_t total(const Letters& lines, char32_t code) {
  std::size_t sum = 0;
  for (const LineLetters& line : lines) sum += line.count(code);
  return sum;
}

/// Whether another symbol has taken the place of `W` or `X`.
bool has_other_ground(Letters lines) {
  std::erase_if(lines,
                [](const LineLetters& line) { return !line.is_near() && !line.is_repetitive; });
  std::set<std::string_view> seen;  // a damaged row may have been copied
  std::erase_if(lines, [&seen](const LineLetters& line) { return !seen.insert(line.text).second; });
  std::map<char32_t, std::size_t> lines_with;
  std::size_t shown = 0;
  for (const LineLetters& line : lines) {
    shown += line.shown;
    for (const auto& [code, count] : line.counts) ++lines_with[code];
  }
  const std::size_t rarer = std::min(total(lines, 'w'), total(lines, 'x'));
  const bool is_mostly_exact =
      2 * std::ranges::count_if(lines, &LineLetters::is_exact) > std::ssize(lines) + 1;
  return std::ranges::any_of(lines_with, [&](const auto& entry) {
    const auto [code, spread] = entry;
    const std::size_t count = total(lines, code);
    if (std::u32string_view(U"sxwe").find(code) != std::u32string_view::npos) return false;
    if (rarer == 0 && spread > 1 && (code == '#' || code == '.' || code == U'█')) return true;
    return spread > 1 && count > std::max<std::size_t>(rarer, 2) && 10 * count >= shown &&
           (rarer == 0 || !is_mostly_exact);
  });
}

/// Whether blanks or empty fields stand for the paths, so that the one letter is the wall.
bool has_blank_paths(Letters rows) {
  std::erase_if(rows, [](const LineLetters& row) { return !row.is_exact(); });
  std::vector<std::size_t> shown;
  std::vector<std::size_t> lengths;
  for (const LineLetters& row : rows) {
    shown.push_back(row.shown);
    lengths.push_back(character_count(row.text));
  }
  const auto odd_ones = [](const std::vector<std::size_t>& numbers) {
    return std::ssize(numbers) - std::ranges::count(numbers, most_common(numbers));
  };
  // One or two missing tiles are damage.
  std::size_t missing = 0;
  for (const std::size_t count : shown) missing += std::ranges::max(shown) - count;
  const bool has_gaps = std::ranges::any_of(rows, &LineLetters::has_gap);
  return missing > 2 && (odd_ones(shown) > odd_ones(lengths) || (has_gaps && odd_ones(shown) > 1));
}

/// Whether a field is a piece of a wall, as `***` or `*S` is, and unlike a name.
bool is_run_of_symbols(std::string_view field) {
  const auto is_punctuation = [](unsigned char byte) {
    return byte < 0x80 && std::ispunct(byte) != 0;
  };
  const Pieces symbols = symbols_in(field);
  const bool is_one_symbol =
      symbols.size() > 2 && std::ranges::count(symbols, symbols[0]) == std::ssize(symbols);
  return is_one_symbol || field.find('*') != std::string_view::npos ||
         std::ranges::all_of(field, is_punctuation);
}

}  // namespace

bool resembles_tiles(const std::vector<Line>& head) {
  Letters lines;
  std::size_t weighed = 0;
  for (const Line& line : head) {
    if (weighed < 16'000) lines.emplace_back(first_characters(line.text, 4096));
    weighed += std::min<std::size_t>(line.text.size(), 4096);
  }
  if (has_other_ground(lines)) return false;
  const bool has_blocks = std::ranges::any_of(lines, [](const LineLetters& line) {
    const std::size_t blocks = line.count('#') + line.count('.') + line.count(U'█');
    const bool is_heading = line.text.starts_with("# ");
    return blocks > 0 &&
           (line.tiles + blocks == line.shown || (!is_heading && is_plain_row(line.text)));
  });
  lines.erase(lines.begin(), std::ranges::find_if(lines, &LineLetters::is_near));  // titles
  Letters rows = lines;
  std::erase_if(rows, [](const LineLetters& line) { return !line.is_near(); });
  if (rows.empty() || 2 * rows.size() < lines.size()) return false;
  const std::size_t walls = total(rows, 'w');
  const std::size_t paths = total(rows, 'x');
  if (walls + paths == 0) return !has_blocks && std::ranges::all_of(lines, &LineLetters::is_exact);
  if (std::ranges::none_of(rows, &LineLetters::is_exact) &&
      total(lines, '#') + total(lines, '.') > 0)
    return false;
  return std::min(walls, paths) > 1 || !has_blank_paths(rows);
}

/// How many lines have one of these names as their second field.
static std::size_t lines_naming(const std::vector<Line>& head,
                                const std::set<std::string_view>& names) {
  return static_cast<std::size_t>(std::ranges::count_if(head, [&names](const Line& line) {
    const Fields fields(first_characters(line.text, 4096));
    return fields.items.size() > 1 && names.contains(fields.items[1]);
  }));
}

bool resembles_rooms(const std::vector<Line>& head) {
  std::set<std::string_view> names;
  std::size_t rows = 0;
  std::size_t repeats = 0;  // rooms have a name each, but rows of symbols begin alike
  std::size_t starred = 0;
  std::size_t row_sized = 0;
  std::size_t lone_lines = 0;
  bool has_header = false;
  bool has_long_name = false;
  for (const Line& line : head) {
    const Fields fields(first_characters(line.text, 4096));
    const auto& items = fields.items;
    if (items.size() == 1) {
      // A header is a number and two more lines of one field.
      lone_lines += lone_lines > 0 || parse_number<std::uint64_t>(items[0]) ? 1U : 0U;
      repeats +=
          static_cast<std::size_t>(rows > 0 && is_repetitive(line.text) && items[0].size() > 3);
      continue;
    }
    has_header = has_header || (rows == 0 && (lone_lines == 3 || lone_lines == 4));
    lone_lines = 0;
    if (items.empty() || items.size() > 8) continue;
    const bool has_star = std::find(items.begin() + 1, items.end(), "*") != items.end();
    const bool is_row_sized = items.size() == 5 || items.size() == 6;
    if (!has_star && !is_row_sized && !has_header) continue;
    ++rows;
    starred += static_cast<std::size_t>(has_star && items.size() > 2);
    row_sized += static_cast<std::size_t>(is_row_sized);
    repeats +=
        (!has_header && is_run_of_symbols(items[0])) || !names.insert(items[0]).second ? 1U : 0U;
    has_long_name = has_long_name || character_count(items[0]) > 1;
  }
  const bool is_shaped = has_header || 2 * row_sized > rows;
  if (rows == 0 ||
      (is_shaped ? 2 * repeats >= std::max<std::size_t>(rows, 3) : 3 * repeats >= rows))
    return false;
  if (starred > 0) return true;
  // Without a star, as on a torus, the fields must at least name each other's rows.
  const std::size_t named = lines_naming(head, names);
  return repeats == 0 &&
         (has_header ? named > 0
                     : has_long_name && 2 * named > rows && 2 * rows + 2 >= head.size());
}

}  // namespace maze::detail
