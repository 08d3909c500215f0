#include <utility>

#include "formats/common/border_gaps.hpp"
#include "formats/common/fields.hpp"
#include "formats/symbols/remarks.hpp"
#include "formats/walls/posts.hpp"
#include "formats/walls/strokes.hpp"
#include "maze/geometry.hpp"
#include "maze/unicode.hpp"
#include "model/form.hpp"

namespace maze::detail {
namespace {

constexpr std::size_t npos = std::string_view::npos;

class LineMazeReader {
 public:
  explicit LineMazeReader(const ReadContext& in) : in_(in), strokes_(in) {}

  Graph read() {
    read_top();
    while (next_line()) {
      if (is_beside_ && band_lines_ == 0 && rows_ > 0) {
        if (!take_marks_beside(flat_, rows_ - 1))
          complain(flat_.find_first_not_of(' '), "this mark faces no opening",
                   "move it into a cell");
      } else if (is_footer()) {
        read_footer();
      } else if (is_post_row(flat_)) {
        close_band();
      } else if (!flat_.empty()) {
        read_cells();
      } else {
        ++blank_lines_;
      }
    }
    if (band_lines_ > 0 || rows_ == 0)
      in_.report.error({{{}, in_.lines.line_number()}}, "the maze has no bottom edge",
                       "end it with a row of posts, such as +--+--+");
    in_.report.throw_errors();
    for (const std::string& line : in_.lines.skipped()) all_text_.add(line);
    strokes_.marks().confirm_legend(all_text_, in_.report);
    if (in_.map != nullptr) in_.map->set_places_per_row(width());
    finish_border();
    const Size size{static_cast<int>(width()), static_cast<int>(rows_)};
    infer_ends(size);
    return {std::move(links_), size, std::move(ends_)};
  }

 private:
  [[nodiscard]] std::size_t width() const { return posts_.size() - 1; }
  [[nodiscard]] Place cell(std::size_t row, std::size_t column) const {
    return static_cast<Place>(row * width() + column);
  }
  [[nodiscard]] char letter(std::size_t column) const {
    return column < flat_.size() ? flat_[column] : ' ';
  }

  bool next_line() {
    auto next = strokes_.next();
    if (!next) return false;
    complained_ = complained_ && next->line.number == line_.number;
    line_ = next->line;
    flat_ = std::move(next->flat);
    is_beside_ = next->is_beside;
    characters_ += flat_.size();
    return true;
  }

  [[nodiscard]] bool is_footer() const {
    return rows_ > 0 && band_lines_ == 0 && flat_.find('|') == npos && !is_post_row(flat_) &&
           flat_.find("--") == npos && flat_.find_first_not_of(" SG.+-") != npos;
  }

  void read_footer() {
    const std::size_t first = line_.number;
    const std::string text(line_.text);
    do {
      if (flat_.find('|') != npos || line_.number > first + most_remarks)
        in_.report.fail({{{}, first}}, "this line is no part of the maze, but more of it follows");
      footer_.add(line_.text);
      all_text_.add(line_.text);
    } while (next_line());
    note_footer(in_.report, {text, first});
  }

  /// Reports the first fault of the current line.
  void complain(std::size_t column, const std::string& message, const Hint& hint) {
    if (!std::exchange(complained_, true))
      in_.report.error({line_, first_characters(line_.text, column).size()}, message, hint);
  }

  void misplaced(std::size_t column, std::string_view allowed,
                 std::vector<std::string> options = {}) {
    if (complained_) return;
    const std::string_view rest = line_.text.substr(first_characters(line_.text, column).size());
    complain(column, concat(quote(first_characters(rest, 1)), " does not belong here"),
             {concat("this column can hold ", allowed), std::move(options)});
  }

  void check_margins() {
    const std::size_t first = flat_.find_first_not_of(' ');
    if (first < posts_.front()) misplaced(first, "nothing: it is left of the first post");
    if (flat_.size() > posts_.back() + 1)
      misplaced(flat_.find_first_not_of(' ', posts_.back() + 1),
                "nothing: it is right of the last post");
  }

  void read_top() {
    std::string marks;
    std::size_t marks_line = 0;
    for (std::size_t titles = 0; next_line();) {
      if (!has_fields(line_.text)) continue;
      if (is_beside_) {
        marks = flat_;
        marks_line = line_.number;
        continue;
      }
      if (is_post_row(flat_)) {
        std::vector<std::string> following;
        for (const Line& line : in_.lines.peek(strokes_.style() == Strokes::Style::posts ? 64 : 0))
          following.push_back(strokes_.flattened(line.text));
        top_line_ = line_.number;
        posts_ = find_posts(flat_, following);
        break;
      }
      if (titles++ == most_titles || flat_.find('|') != npos || flat_.find("+-") != npos)
        in_.report.fail({line_}, "the maze has no top edge",
                        "begin it with a row of posts, such as +--+--+");
      note_title(in_.report, line_);
      all_text_.add(line_.text);
      if (line_.text.find_first_not_of("0123456789 \t,") == npos) all_text_.add_numbers(line_.text);
    }
    if (posts_.size() < 2)
      in_.report.fail({}, "there is no row of posts", "such a row looks like +--+--+ or o---o---o");
    above_ = read_walls(0);
    for (std::size_t column = 0; column < width(); ++column) {
      if (above_[column]) gaps_.push_back(cell(0, column));
    }
    if (!take_marks_beside(marks, 0))
      in_.report.note({{{}, marks_line}}, "took this line for a title");
  }

  /// Gives the marks beside the last row of posts to the cells of `row`, if they all face openings.
  bool take_marks_beside(std::string_view flat, std::size_t row) {
    Ends ends = ends_;
    for (std::size_t at = 0; (at = flat.find_first_not_of(' ', at)) != npos; ++at) {
      const auto post =
          static_cast<std::size_t>(std::ranges::lower_bound(posts_, at) - posts_.begin());
      if (post == 0 || post > width() || posts_[post] == at || !above_[post - 1]) return false;
      (flat[at] == 'S' ? ends.starts : ends.goals).push_back(cell(row, post - 1));
    }
    ends_ = std::move(ends);
    return true;
  }

  bool read_mark(std::size_t column, Place place) {
    const char mark = letter(column);
    if (mark == 'S') ends_.starts.push_back(place);
    if (mark == 'G') ends_.goals.push_back(place);
    return mark == 'S' || mark == 'G';
  }

  /// Which walls of a post row are open. A mark in one belongs to the cell of `row`.
  std::vector<bool> read_walls(std::size_t row) {
    check_margins();
    std::vector<bool> open(width());
    for (std::size_t column = 0; column < width(); ++column) {
      const std::size_t left = posts_[column];
      const std::size_t right = posts_[column + 1];
      if (std::string_view("+o-|. ").find(letter(left)) == npos) misplaced(left, "a post");
      std::string wall;
      for (std::size_t at = left + 1; at < right; ++at) {
        if (letter(at) != '-' && letter(at) != ' ' && !read_mark(at, cell(row, column)))
          misplaced(at, "- or a space");
        wall += letter(at) == '-' ? '-' : ' ';
      }
      open[column] = wall.find('-') == npos;
      const bool whole =
          trimmed(wall).find(' ') == npos && std::equal(wall.begin(), wall.end(), wall.rbegin());
      if (!whole || wall.empty())
        complain(left + 1, "this wall is only partly drawn",
                 "between two posts, write all - or all spaces");
    }
    return open;
  }

  /// Takes a mark that stands outside a gap in a side wall, within these columns of the line.
  void take_mark_outside(std::size_t post, std::size_t begin, std::size_t end) {
    const std::size_t at = flat_.find_first_not_of(' ', begin);
    if (at >= end || letter(posts_[post]) != ' ' || flat_.find_first_not_of(' ', at + 1) < end)
      return;
    if (read_mark(at, cell(rows_, std::min(post, width() - 1)))) flat_[at] = ' ';
    flat_.erase(flat_.find_last_not_of(' ') + 1);
  }

  void read_cells() {
    take_mark_outside(0, 0, posts_.front());
    take_mark_outside(width(), posts_.back() + 1, flat_.size());
    check_margins();
    std::vector<bool> open(posts_.size());
    for (std::size_t post = 0; post < posts_.size(); ++post) {
      const std::size_t at = posts_[post];
      const bool edge = post == 0 || post == width();
      open[post] = letter(at) != '|';
      if (letter(at) != '|' && letter(at) != ' ' &&
          !(edge && read_mark(at, cell(rows_, std::min(post, width() - 1)))))
        misplaced(at, "| or a space");
      for (std::size_t inside = at + 1; post < width() && inside < posts_[post + 1]; ++inside) {
        if (letter(inside) != ' ' && letter(inside) != '.' && !read_mark(inside, cell(rows_, post)))
          misplaced(inside,
                    strokes_.marks().has_legend() ? "a space, or a mark that the legend explains"
                                                  : "a space, S (start), or G or E (goal)",
                    {"start", "goal"});
      }
    }
    if (++band_lines_ == 1) {
      sides_ = std::move(open);
      band_line_ = line_.number;
    } else if (open != sides_ ||
               band_lines_ > std::max<std::size_t>(cell_height_, rows_ == 0 ? 64 : 1)) {
      complain(0, "a row of posts is missing above this line",
               "rows of posts and rows of cells take turns");
    }
  }

  /// Makes a row of cells from the lines between two post rows.
  void close_band() {
    if (band_lines_ == 0) {
      if (blank_lines_ == 0)
        complain(0, "a row of cells is missing above this line",
                 "rows of posts and rows of cells take turns");
      sides_.assign(posts_.size(), true);
      band_line_ = line_.number - 1;
    }
    if (rows_ == 0) cell_height_ = band_lines_;
    if (links_.size() + width() > limits::rooms)
      in_.report.fail({{{}, line_.number}}, too_many_rooms());
    in_.require_tiles(links_.size() + width(), {{{}, line_.number}});
    in_.require_little_padding((2 * rows_ + 3) * posts_.back(), characters_, {{{}, top_line_}});
    links_.resize(links_.size() + width());
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < width(); ++column) {
      if (rows_ > 0 && above_[column])
        join(cell(rows_ - 1, column), Direction::south, cell(rows_, column));
      if (column > 0 && sides_[column])
        join(cell(rows_, column - 1), Direction::east, cell(rows_, column));
      if (in_.map != nullptr) columns.push_back((posts_[column] + posts_[column + 1]) / 2 + 1);
    }
    if (in_.map != nullptr) in_.map->add_row(band_line_, columns);
    if (sides_.front()) gaps_.push_back(cell(rows_, 0));
    if (sides_.back()) gaps_.push_back(cell(rows_, width() - 1));
    above_ = read_walls(rows_++);
    band_lines_ = 0;
    blank_lines_ = 0;
  }

  void join(Place from, Direction direction, Place to) {
    links_[from].passages[index_of(direction)] = to;
    links_[to].passages[index_of(opposite(direction))] = from;
  }

  void finish_border() {
    for (std::size_t column = 0; column < width(); ++column) {
      if (above_[column]) gaps_.push_back(cell(rows_ - 1, column));
    }
    std::sort(gaps_.begin(), gaps_.end());
  }

  void infer_ends(Size size) {
    if ((!in_.legend.start.empty() && ends_.starts.empty()) ||
        (!in_.legend.goal.empty() && ends_.goals.empty()))
      in_.report.fail({}, "the legend names a mark that the drawing does not have");
    if (strokes_.style() != Strokes::Style::posts && area(size) == 1 && ends_ != Ends{})
      in_.report.fail({}, "the drawing does not show how large its cells are");
    const auto is_open = [](Place) { return true; };
    footer_.take_ends(in_, size, is_open, ends_);
    WantedEnds missing = in_.wanted.missing_from(ends_);
    if (!missing.any() || take_gaps(gaps_, missing, size, ends_, in_.report)) return;
    // Gaps take precedence over what a title says, but a mere convention does not.
    all_text_.take_ends(in_, size, is_open, ends_);
    missing = in_.wanted.missing_from(ends_);
    if (!missing.any()) return;
    const bool is_micromouse = strokes_.style() != Strokes::Style::underscores ||
                               size == Size{16, 16} || size == Size{32, 32};
    const Position centre{size.height / 2, size.width / 2};
    if (!gaps_.empty() || !is_micromouse ||
        all_text_.may_name_other_ends({size.height - 1, 0}, centre))
      return report_unsettled(gaps_.size(), missing, "S and G", in_.report);
    take_micromouse_ends(missing, size, ends_, in_.report);
  }

  const ReadContext& in_;
  Strokes strokes_;
  Remarks all_text_;
  Remarks footer_;
  Line line_;
  std::string flat_;
  bool is_beside_ = false;
  bool complained_ = false;
  std::vector<std::size_t> posts_;
  std::vector<bool> above_;  // which walls of the last post row are open
  std::vector<bool> sides_;  // and which of the current row of cells
  std::size_t top_line_ = 0;
  std::size_t characters_ = 0;  // of all lines so far
  std::size_t band_line_ = 0;
  std::size_t band_lines_ = 0;  // lines of cells since the last post row
  std::size_t blank_lines_ = 0;
  std::size_t cell_height_ = 0;
  std::size_t rows_ = 0;
  std::vector<Links> links_;
  std::vector<Place> gaps_;
  Ends ends_;
};

}  // namespace

Graph read_lines(const ReadContext& in) { return LineMazeReader(in).read(); }

}  // namespace maze::detail
