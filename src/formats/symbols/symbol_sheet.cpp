#include "formats/symbols/symbol_sheet.hpp"

#include <cstring>

#include "formats/common/border_gaps.hpp"
#include "formats/symbols/legend.hpp"
#include "formats/symbols/outer_wall.hpp"
#include "formats/symbols/tile_symbols.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

bool is_drawn_double(const Grid& grid) {
  bool has_walls = false;
  for (Place tile = 0; tile + 1 < grid.place_count(); tile += 2) {
    if (grid.is_open(tile) != grid.is_open(tile + 1)) return false;
    has_walls = has_walls || !grid.is_open(tile);
  }
  return has_walls && grid.columns() % 2 == 0 && std::min(grid.rows(), grid.columns()) >= 5;
}

/// The index of the first blank between two other symbols, or the length of the row.
std::size_t first_inner_blank(const std::vector<Symbol>& row) {
  if (row.empty() || std::memchr(row.data(), blank_symbol, row.size()) == nullptr)
    return row.size();
  const auto is_shown = [](Symbol symbol) { return symbol != blank_symbol; };
  const auto blank = std::find_if_not(std::ranges::find_if(row, is_shown), row.end(), is_shown);
  return std::any_of(blank, row.end(), is_shown) ? static_cast<std::size_t>(blank - row.begin())
                                                 : row.size();
}

}  // namespace

void report_second_maze(Report& report, std::size_t line) {
  report.fail({{{}, line}}, "this empty line parts the rows, as if there were two mazes",
              "remove it; a file can hold only one maze");
}

void report_long_footer(Report& report, const Line& line) {
  report.fail({line},
              concat("past the limit of ", grouped(most_remarks), " lines of text below a maze"));
}

SymbolSheet::SymbolSheet(const ReadContext& in) : in_(in) { by_code_.fill({0, no_symbol}); }

Symbol SymbolSheet::enter(std::string_view piece, const Locator& locate) {
  if (piece.size() == 1 && by_byte_.of(piece[0]) != no_symbol) return by_byte_.of(piece[0]);
  Symbol symbol = table_.find(piece);
  if (symbol == no_symbol) {
    const Spot spot = locate(piece);
    if (!is_utf8(piece)) in_.report.fail(spot, "this is not UTF-8", "save the file as UTF-8");
    symbol = table_.add(piece, spot);
    if (symbol == no_symbol) in_.report.fail(spot, "past the limit of 254 different symbols");
  }
  if (piece.empty()) return symbol;
  if (const auto [code, bytes] = decode(piece, 0); code < 0x80 && piece.size() == 1) {
    by_byte_.add(piece[0], symbol);
  } else if (bytes == piece.size()) {
    by_code_[code % by_code_.size()] = {code, symbol};
  }
  return symbol;
}

void SymbolSheet::add_row(std::span<const std::string_view> pieces, const Locator& locate) {
  row_.clear();
  for (const std::string_view piece : pieces) row_.push_back(enter(piece, locate));
  if (const std::size_t blank = first_inner_blank(row_);
      !has_inner_blanks_ && blank < row_.size()) {
    has_inner_blanks_ = true;
    table_.locate_blank(locate(pieces[blank]));
    by_byte_.add(' ', blank_symbol);
  }
  const bool needs_spot = rows() == 0 || (!odd_row_ && row_.size() != first_length_) ||
                          std::ssize(row_) > rows_.size().width;
  add(needs_spot && !pieces.empty() ? locate(pieces.front()) : Spot{});
}

void SymbolSheet::add_row(const Line& line, const Pieces& pieces) {
  const auto locate = [&line](std::string_view piece) { return spot_of(line, piece); };
  if (in_.map != nullptr) {
    std::vector<std::size_t> offsets;
    offsets.reserve(pieces.size());
    for (const std::string_view piece : pieces) offsets.push_back(locate(piece).offset);
    map_row(line.number, columns_of(line.text, std::move(offsets)));
  }
  add_row(pieces, locate);
}

bool SymbolSheet::add_plain_row(const Line& line, const SymbolSpacing& spacing, std::size_t width) {
  const std::string_view text = line.text;
  tried_row_.resize(width);
  Symbol* const row = tried_row_.data();
  if (spacing.kind != SymbolSpacing::Kind::together) {
    const bool trails = spacing.kind == SymbolSpacing::Kind::spaced && text.ends_with(' ');
    if (text.size() != 2 * width - (trails ? 0 : 1) || spacing.parity != 0 ||
        spacing.kind == SymbolSpacing::Kind::doubled || !spacing.indent.empty())
      return false;
    if (!by_byte_.look_up(text, spacing.separator, tried_row_)) return false;
  } else if (!spacing.indent.empty() || spacing.has_tails) {
    return false;
  } else if (text.size() == width) {
    if (!by_byte_.look_up(text, std::nullopt, tried_row_)) return false;
  } else {
    std::size_t count = 0;
    std::size_t at = 0;
    for (; at < text.size() && count < width; ++count) {
      const auto [code, bytes] = decode(text, at);
      const auto [cached, symbol] = by_code_[code % by_code_.size()];
      const Symbol wide = cached == code ? symbol : no_symbol;
      row[count] = bytes == 1 ? by_byte_.of(text[at]) : wide;
      at += bytes;
    }
    if (count < width || at < text.size()) return false;
  }
  if (std::memchr(row, no_symbol, width) != nullptr) return false;
  row_.swap(tried_row_);
  add({line});
  return true;
}

void SymbolSheet::add_strings(const std::vector<std::string_view>& rows, const Locator& locate) {
  std::vector<std::string_view> sample;
  for (std::size_t row = 0, bytes = 0; row < rows.size() && row < 100 && bytes < 20'000; ++row)
    bytes += sample.emplace_back(sample_of(rows[row])).size();
  const SymbolSpacing spacing = SymbolSpacing::of(sample, in_.spaced);
  Pieces pieces;
  for (const std::string_view row : rows) {
    if (const auto misplaced = spacing.cut(row, pieces))
      in_.report.error(locate(*misplaced), concat(quote(*misplaced), " is out of line"));
    add_row(pieces, locate);
  }
}

void SymbolSheet::add(const Spot& spot) {
  if (rows() == 0) {
    first_length_ = row_.size();
    first_line_ = spot.line.number;
  }
  if (row_.size() == first_length_) {
    ++rows_like_first_;
  } else if (!odd_row_) {
    odd_row_ = {rows(), row_.size(), std::string(spot.line.text), spot.line.number};
  }
  if (std::ssize(row_) > rows_.size().width) longest_line_ = spot.line.number;
  const auto width = std::max(row_.size(), static_cast<std::size_t>(rows_.size().width));
  in_.require_tiles((rows() + 1) * std::max<std::size_t>(width, 1), {{{}, spot.line.number}});
  rows_.add(row_, table_.size());
}

void SymbolSheet::map_row(std::size_t line, const std::vector<std::size_t>& columns) {
  bool even = columns.size() > 2;
  for (std::size_t i = 2; i < columns.size() && even; ++i)
    even = columns[i] - columns[i - 1] == columns[1] - columns[0];
  sources_.push_back({line, even ? std::vector{columns[0], columns[1]} : columns});
}

bool SymbolSheet::has_all(const Pieces& pieces) const {
  return std::ranges::all_of(pieces,
                             [this](auto piece) { return table_.find(piece) != no_symbol; });
}

bool SymbolSheet::last_row_is_solid() const {
  return row_.size() >= 3 && row_[0] != blank_symbol &&
         5 * std::ranges::count(row_, row_[0]) >= 4 * std::ssize(row_);
}

void SymbolSheet::require_even_rows() const {
  if (!odd_row_) return;
  const bool first_is_odd = odd_row_->row == 1 && rows_like_first_ == 1 && rows() > 2;
  const auto [length, usual] = first_is_odd ? std::pair(first_length_, odd_row_->length)
                                            : std::pair(odd_row_->length, first_length_);
  in_.report.fail(first_is_odd ? Spot{{{}, first_line_}} : Spot{{odd_row_->text, odd_row_->line}},
                  concat("this row has ", counted(length, "tile"), ", not ", grouped(usual)),
                  "all rows must have the same length");
}

Bounds SymbolSheet::without_margin(const SymbolGrid& grid) const {
  const Bounds whole{{0, 0}, {grid.size().height - 1, grid.size().width - 1}};
  const Bounds& shown = rows_.shown();
  if (shown.size() == whole.size()) return whole;
  // Spaces count where they are the paths, but around an outer wall they are only indentation.
  const bool is_margin = (!has_inner_blanks_ && shows_paths(grid)) ||
                         has_outer_wall(rows_.padded(shown, table_)) ||
                         (in_.wanted.any() && !has_marks(in_, grid, remarks_));
  in_.report.note({}, is_margin ? "left out a margin of spaces around the maze"
                                : "a margin of spaces beside the walls counts as open tiles");
  return is_margin ? shown : whole;
}

void SymbolSheet::fill_map(const Bounds& kept) const {
  if (in_.map == nullptr || sources_.size() != rows()) return;
  const auto left = static_cast<std::size_t>(kept.least.column);
  const auto width = static_cast<std::size_t>(kept.size().width);
  in_.map->set_places_per_row(width);
  for (int row = kept.least.row; row <= kept.most.row; ++row) {
    auto [line, columns] = sources_[static_cast<std::size_t>(row)];
    if (columns.size() <= 2) {
      const std::size_t step = columns.size() == 2 ? columns[1] - columns[0] : 1;
      in_.map->add_row(line, (columns.empty() ? 1 : columns[0]) + left * step, step);
    } else {
      columns.resize(left + width, columns.back());
      in_.map->add_row(line, std::span(columns).subspan(left));
    }
  }
}

Grid SymbolSheet::maze() {
  in_.report.throw_errors();
  if (rows_.shown().empty())
    in_.report.fail({}, "there is no row of symbols", "a row looks like: #S  ## E#");
  in_.require_little_padding(area(rows_.size()), rows_.tiles(), {{{}, longest_line_}});
  SymbolGrid symbols =
      rows_.padded({{0, 0}, {rows_.size().height - 1, rows_.size().width - 1}}, table_);
  const Bounds kept = without_margin(symbols);
  if (kept.size() != symbols.size()) symbols = rows_.padded(kept, table_);
  // Editors strip spaces from the ends of lines, but no other symbol.
  if (symbols.count(blank_symbol) > 0 && !has_inner_blanks_ && shows_paths(symbols) &&
      !is_plain_blocks(symbols))
    require_even_rows();
  if (parting_ != 0 && !has_outer_wall(symbols)) report_second_maze(in_.report, parting_);
  if (parting_ != 0) in_.report.note({{{}, parting_}}, "skipped this empty line between the rows");
  if (in_.symbols != nullptr) *in_.symbols = tile_symbols_of(symbols);
  fill_map(kept);

  const Grid marked = apply_legend(in_, symbols, remarks_);
  const Grid grid = remarks_.opens_outside() ? marked : with_outside_closed(in_, marked, symbols);
  if (is_drawn_double(grid))
    in_.report.note(
        {}, "the walls seem to be drawn two characters wide; each character counts as a tile");
  return with_inferred_ends(grid);
}

Grid SymbolSheet::with_inferred_ends(const Grid& grid) const {
  Ends ends = grid.ends();
  remarks_.take_ends(
      in_, grid.size(), [&grid](Place tile) { return grid.is_open(tile); }, ends);
  if (const WantedEnds missing = in_.wanted.missing_from(ends);
      missing.any() && !is_walled_in(grid)) {
    if (!missing.required) return grid.with_ends(ends);
    in_.report.fail(
        {},
        concat("the maze has no ", missing.words(), ", and no outer wall whose gaps would tell"),
        {"mark them with S and E, or choose them", {"from", "to"}});
  }
  Grid ended = with_gaps_as_ends(grid.with_ends(ends), in_.wanted, "S and E", in_.report);
  if (ends == Ends{} && in_.wanted.start && in_.wanted.goal && ended.ends() != ends &&
      remarks_.may_name_other_ends(grid.position(ended.ends().starts[0]),
                                   grid.position(ended.ends().goals[0]))) {
    if (!in_.wanted.required) return grid;
    in_.report.fail({}, "the numbers beside the maze may name other ends than its gaps",
                    {"choose the ends, as row,column", {"from", "to"}});
  }
  return ended;
}

}  // namespace maze::detail
