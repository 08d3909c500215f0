#include "formats/symbols/row_pattern.hpp"

#include <map>

#include "formats/common/fields.hpp"
#include "formats/common/readers.hpp"
#include "formats/symbols/conventions.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

bool is_rule(std::string_view line) {
  const std::string_view text = trimmed(line);
  return text.find_first_of("=-_~") == 0 &&
         text.find_first_not_of(text[0]) == std::string_view::npos;
}

/// The first of the plain rows, if all the lines from there on are such, and none before is like
/// them. Then even the shortest title is known for one.
std::optional<std::size_t> first_plain_row(const std::vector<Line>& head) {
  const auto is_plain = [](const Line& line) { return is_plain_row(line.text); };
  const auto first = std::ranges::find_if(head, is_plain);
  const auto has_blocks = [](const Line& line) {
    const Pieces pieces = symbols_in(first_characters(line.text, 500));
    return 2 * std::ranges::count_if(pieces, is_block) > std::ssize(pieces);
  };
  if (first == head.end() || !std::all_of(first, head.end(), is_plain) ||
      std::any_of(head.begin(), first, has_blocks))
    return std::nullopt;
  const auto like_a_row = [&first](const Line& line) {
    return is_repetitive(line.text) && character_count(line.text) == character_count(first->text);
  };
  if (std::count_if(head.begin(), first, like_a_row) > 1) return std::nullopt;
  return static_cast<std::size_t>(first - head.begin());
}

/// Whether a line is repetitive once the known symbols count as one. A number stands for all
/// digits.
bool is_mostly_known(std::string_view line, const std::vector<std::string>& known) {
  if (known.empty()) return false;
  const bool knows_digits = std::ranges::any_of(
      known, [](const std::string& symbol) { return parse_decimal(symbol).has_value(); });
  std::string merged;
  for (const std::string_view symbol : symbols_in(first_characters(line, 500))) {
    const bool is_known = std::ranges::count(known, symbol) > 0 ||
                          (knows_digits && symbol.find_first_of("0123456789") == 0);
    merged += is_known ? "." : symbol.empty() ? " " : symbol;
  }
  return is_repetitive(merged);
}

/// Whether a row has a field that only blanks can bound: a long known symbol or a negative number.
bool has_long_field(const std::vector<std::string_view>& rows,
                    const std::vector<std::string>& known) {
  const auto is_long = [&known](std::string_view field) {
    return first_symbol(field) != field &&
           (std::ranges::count(known, field) > 0 || parse_decimal(field).value_or(0) < 0);
  };
  return !known.empty() && std::ranges::any_of(rows, [&](std::string_view row) {
    const Fields fields(row);
    return fields.items.size() > 1 && std::ranges::any_of(fields.items, is_long);
  });
}

/// The lines that are surely rows: repetitive, and not much shorter than the others.
std::vector<std::string_view> sample_rows(std::span<const Line> head, bool are_plain,
                                          const std::vector<std::string>& known) {
  std::vector<std::string_view> rows;
  std::vector<std::size_t> lengths;
  std::size_t bytes = 0;
  for (const Line& line : head) {
    if (bytes > 20'000 && rows.size() > 2) break;
    if (!are_plain && !is_repetitive(line.text) && !is_mostly_known(line.text, known)) continue;
    rows.push_back(line.text);
    lengths.push_back(character_count(line.text));
    bytes += line.text.size();
  }
  if (rows.empty()) return rows;
  std::ranges::sort(lengths);
  const std::size_t usual = lengths[lengths.size() * 2 / 3];
  std::erase_if(rows,
                [usual](std::string_view row) { return 5 * character_count(row) < 3 * usual; });
  return rows;
}

}  // namespace

bool is_plain_row(std::string_view line) {
  return std::ranges::all_of(symbols_in(first_characters(line, 500)), [](std::string_view piece) {
    return piece.empty() || piece == "\t" || is_block(piece) || is_usual_mark(piece);
  });
}

RowPattern::RowPattern(std::vector<Line> head, const ReadContext& in) {
  const std::vector<std::string>& known = in.opened;
  for (Line& line : head) line.text = sample_of(line.text);
  const auto first_plain = first_plain_row(head);
  is_plain_ = first_plain.has_value();
  const auto rows = sample_rows(std::span(head).subspan(first_plain.value_or(0)), is_plain_, known);
  spacing_ = SymbolSpacing::of(rows, in.spaced);
  if (spacing_.kind != SymbolSpacing::Kind::separated && in.spaced != false &&
      has_long_field(rows, known))
    spacing_ = {.kind = SymbolSpacing::Kind::spaced};
  std::map<std::string_view, std::size_t> rows_with;
  std::vector<std::size_t> widths;
  std::size_t with_blanks = 0;
  std::size_t in_hashes = 0;
  for (const std::string_view row : rows) {
    const Pieces pieces = pieces_of(row);
    const auto shown = shown_part(pieces);
    widths.push_back(pieces.size());
    for (const std::string_view piece : std::set(shown.begin(), shown.end())) {
      ++(piece.empty() ? with_blanks : rows_with[piece]);
      if (!is_usual_mark(piece) && !is_rule(row)) ground_.emplace(piece);
    }
    in_hashes += row.starts_with('#') && trimmed(row).ends_with('#') ? 1U : 0U;
  }
  width_ = most_common(widths);
  std::size_t ground = 0;
  for (const auto& [piece, count] : rows_with) {
    if (!is_block(piece) && (4 * count < rows.size() || (count == 1 && rows.size() > 2))) continue;
    if (is_usual_mark(piece) && count < 3) continue;
    common_.emplace(piece);
    ground += is_usual_mark(piece) ? 0U : 1U;
  }
  has_blank_tiles_ = 4 * with_blanks >= rows.size() || (ground < 2 && !is_common("."));
  // Lines of one letter over and over may never end, and are no maze.
  if (rows_with.size() == 1 && with_blanks == 0 && rows.size() >= most_titles &&
      look_of(rows_with.begin()->first) == Look::neither && !is_plain_)
    width_ = 0;
  is_walled_in_hashes_ = 2 * in_hashes >= rows.size();
  common_.insert(known.begin(), known.end());
  ground_.insert(known.begin(), known.end());
}

Pieces RowPattern::pieces_of(std::string_view line) const {
  Pieces pieces;
  spacing_.cut(line, pieces);
  return pieces;
}

bool RowPattern::has_word(std::string_view line) const {
  std::set<char32_t> foreign;  // in this word
  std::set<char32_t> all_foreign;
  std::size_t letters = 0;
  for (std::size_t at = 0; at < line.size(); at += decode(line, at).bytes) {
    const auto [code, bytes] = decode(line, at);
    if (!is_letter(code)) {
      foreign.clear();
      letters = 0;
      continue;
    }
    const std::string_view letter = line.substr(at, bytes);
    if (std::ranges::none_of(common_, [letter](auto& piece) { return piece.find(letter) < 64; }))
      foreign.insert(code);
    if (++letters >= 2) all_foreign.insert(foreign.begin(), foreign.end());
    if ((letters >= 3 && foreign.size() >= 2) || all_foreign.size() >= 4) return true;
  }
  return false;
}

bool RowPattern::is_remark(std::string_view line) const {
  line = sample_of(line);
  const Pieces pieces = pieces_of(line);
  std::size_t common = 0;
  std::size_t foreign = 0;
  std::size_t marks = 0;
  std::size_t run = 0;  // of what a row could hold
  for (const std::string_view piece : pieces) {
    const bool is_foreign = !trimmed(piece).empty() && !is_common(piece) && !is_usual_mark(piece);
    common += is_common(piece) ? 1U : 0U;
    marks += !is_common(piece) && is_usual_mark(piece) ? 1U : 0U;
    foreign += is_foreign ? 1U : 0U;
    run = is_foreign ? 0 : run + 1;
    if (run >= width_ && width_ >= 4 && common >= 2) return false;  // a row, with something added
  }
  const std::size_t shown = common + marks + foreign;
  const bool row_sized = pieces.size() == width_;
  if (foreign == 0) return common == 0 && marks > 2 && !row_sized && has_word(line);  // as `Sage`
  // Marks may stand side by side between two walls, as in `#SKE#`.
  if (row_sized && shown == width_ && is_common(pieces.front()) &&
      pieces.front() == pieces.back() && !is_letter(decode(pieces.front(), 0).code))
    return false;
  if (has_word(line)) return row_sized ? 2 * common < shown : 2 * common <= shown + 2;
  if (is_plain_ && std::set(pieces.begin(), pieces.end()).size() > 1 && 3 * common < shown &&
      Fields(line).items.size() < shown)
    return true;
  const bool is_spaced_row = shown > 2 && Fields(line).items.size() == shown &&
                             line.find_first_of("=:") == std::string_view::npos;
  return !row_sized && !is_spaced_row && 3 * common < shown &&
         (shown > marks + 1 || !has_blank_tiles_ || trimmed(line).size() > 4);
}

bool RowPattern::is_numbers(std::string_view line) const {
  line = sample_of(line);
  const std::string text = folded(line.substr(0, 4096));
  if (text.find_first_not_of("0123456789 \t,;x×()\"") != std::string::npos ||
      text.find_first_of("0123456789") == std::string::npos)
    return false;
  Pieces pieces;
  if (spacing_.cut(line, pieces)) return line.size() < width_;
  const auto shown = shown_part(pieces);
  const auto common = std::ranges::count_if(shown, [this](auto piece) {
    return is_common(piece) || (piece.empty() && has_blank_tiles_);
  });
  const bool has_tiles =
      std::ranges::any_of(shown, [this](auto piece) { return is_common(piece); });
  if (spacing_.kind == SymbolSpacing::Kind::together && !has_blank_tiles_ &&
      Fields(line).items.size() > 1)
    return Fields(line).items.size() > 2 || shown.size() <= 11;
  if (shown.size() == width_ && pieces.size() == width_) {
    return (!has_tiles && is_plain_) ||
           (!has_tiles && Fields(line).items.size() < width_ && Fields(line).items.size() > 1);
  }
  if (common < std::ssize(shown))
    return !has_tiles || shown.size() + 1 < width_ || shown.size() <= 2;
  const std::size_t longest_size =
      spacing_.kind == SymbolSpacing::Kind::together ? std::to_string(width_).size() + 1 : 2;
  return !has_blank_tiles_ && shown.size() <= longest_size && 2 * shown.size() <= width_;
}

bool RowPattern::is_foreign_rule(std::string_view line) const {
  return is_rule(line) && ground_.size() > 1 && !ground_.contains(trimmed(line).substr(0, 1));
}

bool RowPattern::is_heading(std::string_view line, bool after_title) const {
  line = sample_of(line);
  const std::string_view text = trimmed(line);
  const bool row_sized = pieces_of(line).size() == width_;
  if (text.empty()) return false;
  if (after_title && is_rule(text)) return !is_common(text.substr(0, 1));
  if (after_title && line.starts_with('#') && text == "#") return !row_sized;
  // As in Markdown: hashes, a space and words.
  const std::size_t hashes = text.find_first_not_of('#');
  if (hashes == 0 || hashes > 6 || text[hashes] != ' ' || hashes + 1 == text.size()) return false;
  const std::string_view words = text.substr(hashes + 1);
  if (words.find_first_of("#█") != std::string_view::npos || !is_letter(decode(words, 0).code))
    return false;
  return !is_common("#") || (has_word(words) && !is_repetitive(words)) ||
         (is_walled_in_hashes_ && !row_sized && pieces_of(line).size() + 1 != width_);
}

}  // namespace maze::detail
