#include "formats/symbols/spacing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "formats/common/fields.hpp"
#include "formats/common/readers.hpp"
#include "formats/symbols/conventions.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

using RowTexts = std::vector<std::string_view>;

bool joins_previous(char32_t code) {
  const bool skin_tone = code >= 0x1F3FB && code <= 0x1F3FF;
  return code >= 0x300 && code != not_utf8 &&
         (skin_tone || (display_width(code) == 0 && !is_control(code)));
}

/// The length of the first symbol where no decoding is needed to tell, or else 0: an ASCII
/// character before another, or one in the middle of a run of the `last` symbol.
std::size_t obvious_symbol(std::string_view text, std::string_view last) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
  if (text.size() > 1 && text[0] != ' ' && is_plain(text[0]) && is_plain(text[1])) return 1;
  const bool runs_on = last.data() + last.size() == text.data() && text.starts_with(last) &&
                       text.substr(last.size()).starts_with(last);
  return runs_on ? last.size() : 0;
}

void cut_together(std::string_view text, Pieces& pieces) {
  pieces.reserve(text.size());  // growing would take twice the memory for a very long row
  while (!text.empty()) {
    if (const std::size_t bytes =
            obvious_symbol(text, pieces.empty() ? std::string_view() : pieces.back())) {
      pieces.push_back(text.substr(0, bytes));
      text.remove_prefix(bytes);
      continue;
    }
    const std::string_view symbol = first_symbol(text);
    const char32_t code = decode(symbol, 0).code;
    const bool moves_on = code == '\t' || code == 0x85 || code == 0x2028 || code == 0x2029;
    const bool blank = !moves_on && is_blank(code);
    if (!blank || display_width(code) > 0) pieces.push_back(blank ? text.substr(0, 0) : symbol);
    text.remove_prefix(symbol.size());
  }
}

std::string_view without_blanks(std::string_view text) {
  while (!text.empty() && is_blank(decode(text, 0).code)) text.remove_prefix(decode(text, 0).bytes);
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size(); at += decode(text, at).bytes) {
    if (!is_blank(decode(text, at).code)) end = at + decode(text, at).bytes;
  }
  return text.substr(0, end);
}

std::string_view without_quotes(std::string_view text) {
  const bool quoted = text.size() >= 2 && text.front() == text.back() &&
                      (text.front() == '"' || text.front() == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

void cut_separated(std::string_view line, char separator, Pieces& pieces) {
  pieces.reserve(static_cast<std::size_t>(std::ranges::count(line, separator)) + 1);
  for (std::size_t at = 0; at <= line.size();) {
    const std::size_t end = std::min(line.find(separator, at), line.size());
    pieces.push_back(without_blanks(without_quotes(without_blanks(line.substr(at, end - at)))));
    at = end + 1;
  }
}

bool most_rows(const RowTexts& rows, auto&& holds) {
  return 4 * std::ranges::count_if(rows, holds) >= 3 * std::ssize(rows);
}

bool is_one_symbol(std::string_view field) {
  return field.empty() || first_symbol(field).size() == field.size();
}

bool is_number_or_word(std::string_view field) {
  const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  return parse_decimal(field) || std::ranges::all_of(field, is_letter);
}

bool is_separated_by(std::string_view row, char separator) {
  Pieces fields;
  cut_separated(row, separator, fields);
  const auto filled = std::ssize(fields) - std::ranges::count(fields, std::string_view());
  return fields.size() > 1 && std::ranges::all_of(fields, [filled](std::string_view field) {
           return is_one_symbol(field) || (filled > 1 && is_number_or_word(field));
         });
}

/// Whether most rows have the same measure.
bool agree_on(const RowTexts& rows, auto&& measure) {
  std::vector<std::size_t> measures;
  for (const std::string_view row : rows) measures.push_back(measure(row));
  return 4 * std::ranges::count(measures, most_common(measures)) >= 3 * std::ssize(rows);
}

/// Numbers or words of several characters between blanks, as in ` 0 -1  0` or `True False`.
bool has_long_fields(const RowTexts& rows) {
  std::set<std::string> different;
  for (const std::string_view row : rows) {
    for (const std::string_view field : Fields(row).items) different.insert(folded(field));
  }
  // Runs of one wall, as in `11 1 111`, are no such fields.
  const auto is_telling = [](const std::string& field) {
    return field == "0" || field == "false" || field == "wall" || field.starts_with("0.");
  };
  return different.size() <= 8 && std::ranges::any_of(different, is_telling) &&
         std::ranges::all_of(different, is_number_or_word) &&
         most_rows(rows, [](std::string_view row) { return Fields(row).items.size() > 2; }) &&
         agree_on(rows, [](std::string_view row) { return Fields(row).items.size(); });
}

/// How the shown symbols of some rows lie to each other.
struct Scatter {
  std::size_t touching_rows = 0;  // in which two symbols touch
  std::size_t most_touching = 0;  // pairs in one row
  std::size_t longest_chain = 0;  // of symbols with one blank between them
  std::array<std::size_t, 2> by_parity{};
  std::set<std::size_t> columns;  // the first three; two may be the sides of one corridor
  bool has_wide_gap = false;
  std::set<std::string_view> ground;  // the symbols that are no usual marks

  void add(const Pieces& row) {
    std::size_t touching = 0;
    std::size_t chain = 0;
    std::optional<std::size_t> last;
    for (std::size_t at = 0; at < row.size(); ++at) {
      if (row[at].empty()) continue;
      const std::size_t step = at - last.value_or(at);
      touching += step == 1 ? 1U : 0U;
      chain = step == 2 ? chain + 1 : 1;
      if (columns.size() <= 2) columns.insert(at);
      has_wide_gap = has_wide_gap || step > 2;
      longest_chain = std::max(longest_chain, chain);
      ++by_parity[at % 2];
      if (!is_usual_mark(row[at])) ground.insert(row[at]);
      last = at;
    }
    touching_rows += touching > 0 ? 1U : 0U;
    most_touching = std::max(most_touching, touching);
  }
};

/// Sets the kind for rows that have no separator.
void tell_by_blanks(const RowTexts& rows, SymbolSpacing& spacing) {
  Scatter scatter;
  Pieces pieces;
  for (const std::string_view row : rows) {
    spacing.cut(row, pieces);
    scatter.add(pieces);
  }
  const auto field_count = [](std::string_view row) { return Fields(row).items.size(); };
  // One missing space is damage to a spaced grid, and must not turn its spaces into paths.
  if (scatter.most_touching <= 1 && 3 * scatter.touching_rows <= rows.size()) {
    const bool has_paths = scatter.ground.size() > 1 || scatter.ground.contains(".");
    const auto [fewer, more] = std::minmax(scatter.by_parity[0], scatter.by_parity[1]);
    const bool is_even = agree_on(rows, field_count) || !scatter.has_wide_gap;
    if (has_paths && is_even && most_rows(rows, [&](auto row) { return field_count(row) > 1; })) {
      spacing.kind = SymbolSpacing::Kind::spaced;
    } else if (fewer == 0 ? more >= (scatter.longest_chain >= 3 ? 7 : 12)
                          : scatter.longest_chain >= 4 && 4 * fewer < more) {
      spacing.kind = SymbolSpacing::Kind::aligned;
      spacing.parity = scatter.by_parity[1] == more ? 1 : 0;
    } else {
      // By chance, a few symbols may all stand in even or all in odd columns.
      spacing.may_be_aligned = fewer == 0 && more >= 3 && rows.size() > 1 && !has_paths &&
                               !scatter.ground.empty() && scatter.columns.size() > 2;
    }
    if (spacing.kind != SymbolSpacing::Kind::together) return;
  }
  const auto is_wide = [](std::string_view symbol) { return display_width(symbol) > 1; };
  if (has_long_fields(rows)) {
    spacing.kind = SymbolSpacing::Kind::spaced;
  } else if (std::ranges::any_of(scatter.ground, is_wide) &&
             !agree_on(rows, [](std::string_view row) { return symbols_in(row).size(); }) &&
             std::ranges::any_of(rows, [](auto row) { return row.find("  ") < row.size(); })) {
    spacing.kind = SymbolSpacing::Kind::doubled;
  }
}

/// Keeps the pieces that count, and returns the first of the others that is not blank.
std::optional<std::string_view> thin_out(const SymbolSpacing& spacing, Pieces& pieces) {
  std::optional<std::string_view> misplaced;
  std::size_t kept = 0;
  bool counts = spacing.parity == 0;
  for (const std::string_view piece : pieces) {
    if (counts) pieces[kept++] = piece;
    if (!counts && !piece.empty() && !misplaced) misplaced = piece;
    counts = !counts || (spacing.kind == SymbolSpacing::Kind::doubled && display_width(piece) > 1);
  }
  pieces.resize(kept);
  return misplaced;
}

}  // namespace

std::string_view first_symbol(std::string_view text) {
  constexpr char32_t joiner = 0x200D;
  Character last = decode(text, 0);
  std::size_t end = last.bytes;
  for (const bool blank = is_blank(last.code); end < text.size() && end < 64; end += last.bytes) {
    const Character next = decode(text, end);
    if (blank || is_blank(next.code) ||
        (last.code != joiner && next.code != joiner && !joins_previous(next.code)))
      break;
    last = next;
  }
  return text.substr(0, end);
}

Pieces symbols_in(std::string_view text) {
  Pieces pieces;
  cut_together(text, pieces);
  return pieces;
}

std::span<const std::string_view> shown_part(const Pieces& pieces) {
  std::span shown(pieces);
  while (!shown.empty() && shown.front().empty()) shown = shown.subspan(1);
  while (!shown.empty() && shown.back().empty()) shown = shown.first(shown.size() - 1);
  return shown;
}

std::string_view sample_of(std::string_view line) {
  constexpr std::size_t most = 100'000;  // characters
  if (line.size() <= most) return line;
  // Blanks alone would tell nothing. They are dropped in pairs, as every second column may count.
  const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
  if (indent > most / 2) line.remove_prefix((indent - most / 2) / 2 * 2);
  return first_characters(line, most);
}

bool is_repetitive(std::string_view line) {
  const Fields fields(first_characters(line, 500));
  std::map<std::string_view, std::size_t> counts;
  std::size_t shown = 0;
  for (const std::string_view field : fields.items) {
    for (const std::string_view symbol : symbols_in(field)) {
      ++counts[symbol];
      ++shown;
    }
  }
  std::vector<std::size_t> sorted{0, 0, 0};
  for (const auto& [symbol, count] : counts) sorted.push_back(count);
  std::ranges::sort(sorted, std::greater{});
  // Two more symbols, such as a start and a goal, do not spoil a short row.
  const std::size_t common = sorted[0] + sorted[1];
  const bool few_symbols = 3 * common >= 2 * shown || (common + 2 >= shown && shown > 4);
  const std::set different(fields.items.begin(), fields.items.end());
  // A row of `csv` may have each of its four numbers once.
  const bool is_our_csv =
      fields.items.size() == 4 && line.find_first_not_of("0123,") == std::string_view::npos;
  return shown > 0 && (few_symbols || is_our_csv ||
                       (fields.items.size() > 2 && different.size() <= 4 &&
                        different.size() < fields.items.size()));
}

SymbolSpacing SymbolSpacing::of(const std::vector<std::string_view>& rows,
                                std::optional<bool> spaced) {
  SymbolSpacing spacing;
  if (rows.empty() || spaced == false) return spacing;
  for (const char separator : {',', ';', '\t'}) {
    if (most_rows(rows, [separator](auto row) { return is_separated_by(row, separator); }))
      return {Kind::separated, separator};
  }
  const std::string_view middle = rows[rows.size() / 2];
  const std::string_view margin = middle.substr(0, middle.find_first_not_of(" \t"));
  spacing.indent = margin.substr(0, margin.rfind('\t') + 1);
  spacing.has_tails = most_rows(rows, [](std::string_view row) {
    const std::size_t tail = row.find_first_of(",;");
    return tail < row.size() && row.find_first_not_of(",; ", tail) == std::string_view::npos;
  });
  tell_by_blanks(rows, spacing);
  if (!spaced || spacing.kind != Kind::together) return spacing;
  spacing.may_be_aligned = false;
  spacing.kind = Kind::aligned;
  Pieces pieces;
  for (spacing.parity = 0; spacing.parity < 2; ++spacing.parity) {
    if (std::ranges::none_of(rows, [&](auto row) { return spacing.cut(row, pieces).has_value(); }))
      return spacing;
  }
  return {Kind::spaced};
}

std::optional<std::string_view> SymbolSpacing::cut(std::string_view line, Pieces& pieces) const {
  pieces.clear();
  if (kind == Kind::separated) {
    cut_separated(line, separator, pieces);
    return std::nullopt;
  }
  if (kind == Kind::spaced) {
    pieces = Fields(line).items;
    return std::nullopt;
  }
  const bool indented = line.starts_with(indent);
  if (indented) line.remove_prefix(indent.size());
  line = line.substr(0, line.find_last_not_of(has_tails ? ",;\t" : "\t") + 1);
  const std::string_view inner = without_quotes(trimmed(line));
  cut_together(inner.size() < trimmed(line).size() ? inner : line, pieces);
  if (const auto tab = std::ranges::find(pieces, "\t"); tab != pieces.end()) return *tab;
  if (!indented) return line.substr(0, 1);
  return kind == Kind::together ? std::nullopt : thin_out(*this, pieces);
}

}  // namespace maze::detail
