// Grids of symbols that are typed line by line.
#include "formats/symbols/symbol_lines.hpp"

#include "formats/common/fields.hpp"
#include "formats/symbols/labels.hpp"
#include "formats/symbols/row_pattern.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

std::string spaced(std::string_view line) {
  std::string text(trimmed(line));
  std::ranges::replace(text, '\t', ' ');
  return text;
}

class SymbolLineReader {
 public:
  SymbolLineReader(const ReadContext& in, SymbolSheet& sheet)
      : in_(in),
        sheet_(sheet),
        numbers_(in.lines.peek(pattern_lines)),
        pattern_(numbers_.rows_of(in.lines.peek(pattern_lines)), in),
        titles_(in.skip_lines ? most_titles : 0) {}

  [[nodiscard]] std::vector<RowChoice> choices() const {
    std::vector<RowChoice> all;
    for (const std::optional<std::size_t> skipped : plausible_beginnings()) {
      if (!pattern_.spacing().may_be_aligned) {
        all.push_back({skipped, in_.spaced});
      } else {
        all.insert(all.end(), {{skipped, true}, {skipped, false}});
      }
    }
    return all;
  }

  void read() {
    if (numbers_.found()) in_.report.note({}, "skipped the numbers of the rows");
    while (const auto line = in_.lines.next()) read_line(*line);
    blank_lines_.erase(std::ranges::find_if_not(blank_lines_, is_blank_row()), blank_lines_.end());
    add_blank_rows();
    if (footer_line_ != 0) note_footer(in_.report, {footer_, footer_line_});
    if (empty_lines_ == 0) return;
    if (!pattern_.has_blank_tiles()) {
      if (has_adjacent_rows_) sheet_.set_parting(first_empty_line_);
    } else if (const std::size_t filled = sheet_.rows() - empty_lines_;
               filled >= 4 && empty_lines_ % (filled - 1) == 0 && !has_adjacent_rows_) {
      in_.report.error({{{}, first_empty_line_}},
                       "every second line is empty, and empty lines count as open rows",
                       "remove them");
    } else {
      in_.report.note({}, concat("took ", counted(empty_lines_, "empty line"),
                                 " inside the maze for open rows"));
    }
  }

 private:
  /// Where blanks are tiles, a line of them that is as long as a row is one, also at the edge.
  [[nodiscard]] std::function<bool(std::size_t)> is_blank_row() const {
    return [this](std::size_t length) {
      return pattern_.has_blank_tiles() && length > 1 && length == pattern_.width();
    };
  }

  /// How many lines may stand above the rows. Nothing leaves it to `read_title`.
  [[nodiscard]] std::vector<std::optional<std::size_t>> plausible_beginnings() const {
    const std::vector<Line> head = in_.lines.peek(most_titles);
    const auto first = std::ranges::find_if(head, [this](const Line& line) {
      return labels_columns(line.text, true) ||
             (!pattern_.is_remark(line.text) && !pattern_.is_numbers(line.text));
    });
    if (in_.skip_lines || numbers_.found() || first == head.end()) return {in_.skip_lines};
    const std::string_view text = in_.lines.window();
    const auto at = static_cast<std::size_t>(first->text.data() - text.data());
    Pieces pieces;
    if (first != head.begin() && first[-1].number + 1 < first->number) {
      // Below a title, a line of blanks may be the first row or only a gap.
      const std::string_view above = text.substr(0, text.rfind('\n', at));
      pattern_.spacing().cut(above.substr(above.rfind('\n') + 1), pieces);
      if (is_blank_row()(pieces.size())) return {first->number - 1, first[-1].number};
    }
    pattern_.spacing().cut(sample_of(first->text), pieces);
    if (!labels_columns(first->text, true) || pieces.size() < 3) return {std::nullopt};
    // What counts up is labels, unless it can be a row: of costs, or of 0 and 1 with the marks 2
    // and 3.
    const std::string_view below = text.substr(at + first->text.size());
    const auto is_below = [below](std::string_view part) {
      return below.find(part) != std::string_view::npos;
    };
    const auto is_priced = [this](auto piece) { return std::ranges::count(in_.opened, piece) > 0; };
    if (std::ranges::any_of(pieces, is_priced)) return {first->number, first->number - 1};
    if (pieces.size() > 4 || is_below("start=2")) return {std::nullopt};
    if (!is_listed(pieces.back(), "2 3"))
      return {is_below(pieces.back()) ? std::nullopt : std::optional(first->number)};
    if (pieces.back() == "2" && is_below("3") && !is_below("2")) return {std::nullopt};
    return {first->number, first->number - 1};
  }

  void read_line(const Line& line) {
    const auto row = numbers_.row_of(line);
    const bool follows_row = line.number == last_row_line_ + 1 && sheet_.rows() > 0;
    if (row && follows_row && in_.map == nullptr && line.text != labels_ && has_fields(*row) &&
        pattern_.found() &&
        sheet_.add_plain_row({*row, line.number}, pattern_.spacing(), usual_width(*row))) {
      last_row_line_ = line.number;
      has_adjacent_rows_ = true;
    } else if (!has_fields(line.text)) {
      keep_blank_line(line);
    } else if (labels_columns(line.text, !row) &&
               (sheet_.rows() == 0 ? titles_++ < most_titles
                                   : follows_row && (!row || is_no_row(line)))) {
      labels_ = line.text;
      if (sheet_.rows() == 0) begin_below(line);
      in_.report.note({line}, "skipped the labels of the columns");
    } else if (row && numbers_.found() && footer_line_ == 0) {
      read_row(line, *row);
    } else if (sheet_.rows() == 0 ? !read_title(line) : !read_footer(line)) {
      if (!row)
        in_.report.fail({line}, "this row lacks the next number", "number all rows, or none");
      read_row(line, *row);
    }
  }

  /// The pattern has seen only the beginning of very long rows.
  [[nodiscard]] std::size_t usual_width(std::string_view row) const {
    return sample_of(row).size() < row.size() ? sheet_.last_row_length() : pattern_.width();
  }

  /// Unless they repeat the labels above, numbers that count up are a row, of prices or of kinds of
  /// tile, if the rows above have them all or another follows.
  bool is_no_row(const Line& numbers) {
    if (numbers.text == labels_) return true;
    pattern_.spacing().cut(numbers.text, pieces_);
    if (sheet_.has_all(pieces_)) return false;
    const std::vector<Line> next = in_.lines.peek(1);
    if (next.empty()) return in_.lines.is_exhausted();
    return next[0].number > numbers.number + 1 || pattern_.is_remark(next[0].text);
  }

  /// Whether a line such as `=====` only frames the maze. As a row, it would be a way round it.
  [[nodiscard]] bool is_frame(const Line& line) const {
    if (!pattern_.is_foreign_rule(line.text)) return false;
    return in_.legend.wall.empty()
               ? sheet_.last_row_is_solid()
               : in_.legend.wall.find(trimmed(line.text)[0]) == std::string::npos;
  }

  /// Whether it is a row shows only once another row follows.
  void keep_blank_line(const Line& line) {
    if (footer_line_ != 0) return;
    pattern_.spacing().cut(line.text, pieces_);
    const std::size_t length = pieces_.size() > 1 || !line.text.empty() ? pieces_.size() : 0;
    if (sheet_.rows() > 0 || is_blank_row()(length)) return blank_lines_.push_back(length);
    begin_below(line);
  }

  void begin_below(const Line& line) {
    blank_lines_.clear();
    last_row_line_ = line.number;
  }

  bool read_title(const Line& line) {
    if (titles_ >= most_titles) return false;
    const bool is_numbers =
        pattern_.is_numbers(line.text) ||
        is_size_of_two_columns(line.text, in_.lines.peek(pattern_lines)) ||
        (after_numbers_ && Fields(line.text).items.size() == 2 &&
         pattern_.spacing().kind == SymbolSpacing::Kind::spaced && pattern_.width() > 2);
    // A comment may begin with an empty line of its own.
    const std::vector<Line> next = in_.lines.peek(1);
    const bool in_comment = after_comment_ || (!next.empty() && pattern_.is_remark(next[0].text));
    const bool beside_title = line.text.starts_with('#') ? in_comment : titles_ > 0;
    if (!is_numbers && !pattern_.is_remark(line.text) && !is_frame(line) &&
        !begins_with_size(line.text, pattern_.width()) &&
        !pattern_.is_heading(line.text, beside_title))
      return false;
    ++titles_;
    begin_below(line);
    after_numbers_ = is_numbers;
    after_comment_ = line.text.starts_with('#');
    if (is_numbers) {
      sheet_.remarks().add_numbers(line.text);
      in_.report.note({line}, concat("skipped the numbers ", quote(spaced(line.text))));
    } else {
      sheet_.remarks().add(line.text);
      note_title(in_.report, line);
    }
    return true;
  }

  /// Takes a line below the rows, if it is none. No row may follow it.
  bool read_footer(const Line& line) {
    // Right below a row, a few of its digits are a row that was cut short.
    const bool is_numbers =
        pattern_.is_numbers(line.text) && (footer_line_ != 0 || !blank_lines_.empty());
    if (!is_numbers && !pattern_.is_remark(line.text) && !is_frame(line)) {
      if (footer_line_ == 0) return false;
      pattern_.spacing().cut(line.text, pieces_);
      if (2 * pieces_.size() > pattern_.width() && !pattern_.is_heading(line.text, true)) {
        in_.report.fail({{footer_, footer_line_}}, "this line is no row, but more rows follow it",
                        "correct it; a file can hold only one maze");
      }
    }
    if (footer_line_ == 0) {
      footer_ = line.text;
      footer_line_ = line.number;
    }
    if (line.number > footer_line_ + most_remarks) report_long_footer(in_.report, line);
    is_numbers ? sheet_.remarks().add_numbers(line.text) : sheet_.remarks().add(line.text);
    return true;
  }

  void read_row(const Line& line, std::string_view row) {
    has_adjacent_rows_ = has_adjacent_rows_ || (sheet_.rows() > 0 && blank_lines_.empty());
    const bool below_whole_maze = sheet_.rows() >= 3 && sheet_.last_row_is_solid() &&
                                  std::ranges::count(blank_lines_, 0U) > 0 && has_adjacent_rows_;
    add_blank_rows();
    if (const auto misplaced = pattern_.spacing().cut(row, pieces_)) {
      in_.report.error(spot_of(line, *misplaced),
                       *misplaced == "\t" ? "a tab has no fixed width"
                                          : concat(quote(*misplaced), " is out of line"),
                       "indent and space every row alike");
    }
    // Where blanks are no tiles, those around a whole row are stray.
    if (const auto shown = shown_part(pieces_); !pattern_.has_blank_tiles() &&
                                                shown.size() < pieces_.size() &&
                                                shown.size() == usual_width(row))
      pieces_ = Pieces(shown.begin(), shown.end());
    sheet_.add_row(line, pieces_);
    if (below_whole_maze && sheet_.last_row_is_solid())
      report_second_maze(in_.report, last_row_line_ + 1);
    last_row_line_ = line.number;
  }

  void add_blank_rows() {
    std::size_t number = last_row_line_;
    for (const std::size_t length : blank_lines_) {
      ++number;
      if ((length == 0 || !pattern_.has_blank_tiles()) && empty_lines_++ == 0)
        first_empty_line_ = number;
      if (!pattern_.has_blank_tiles()) continue;
      if (in_.map != nullptr) sheet_.map_row(number, {});
      sheet_.add_row(Pieces(length), [number](std::string_view) { return Spot{{{}, number}}; });
    }
    blank_lines_.clear();
  }

  const ReadContext& in_;
  SymbolSheet& sheet_;
  RowNumbers numbers_;
  RowPattern pattern_;
  std::size_t titles_;
  Pieces pieces_;
  std::string labels_;  // of the columns
  bool after_numbers_ = false;
  bool after_comment_ = false;
  std::size_t last_row_line_ = in_.lines.line_number();
  bool has_adjacent_rows_ = false;
  std::vector<std::size_t> blank_lines_;  // the length of each since the last row
  std::size_t empty_lines_ = 0;
  std::size_t first_empty_line_ = 0;
  std::string footer_;  // its first line
  std::size_t footer_line_ = 0;
};

}  // namespace

std::vector<RowChoice> plausible_row_choices(const ReadContext& in, SymbolSheet& sheet) {
  return SymbolLineReader(in, sheet).choices();
}

void read_symbol_lines(const ReadContext& in, SymbolSheet& sheet) {
  SymbolLineReader(in, sheet).read();
}

}  // namespace maze::detail
