#include "formats/walls/strokes.hpp"

#include <numeric>

#include "formats/cells/cell_records.hpp"
#include "formats/symbols/spacing.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

constexpr unsigned upright = wall_bit(Direction::north) | wall_bit(Direction::south);
constexpr unsigned level = wall_bit(Direction::east) | wall_bit(Direction::west);

/// The arms of a line character, as wall bits.
unsigned arms_of(char32_t code) {
  // A hexadecimal digit for each of Unicode's box-drawing characters.
  constexpr std::string_view box_arms =
      "AA55AA55AA556666CCCC3333999977777777DDDDDDDDEEEEEEEEBBBBBBBBFFFFFFFFFFFFFFFFAA55"
      "A5666CCC333999777DDDEEEBBBFFF6C9300081248124A5A5";
  static_assert(box_arms.size() == 0x80);
  if (code == '-' || code == U'–' || code == U'—') return level;
  if (code == '|') return upright;
  if (code < U'─' || code >= U'─' + box_arms.size()) return 0;
  const char digit = box_arms[code - U'─'];
  return static_cast<unsigned>(digit <= '9' ? digit - '0' : digit - 'A' + 10);
}

std::size_t count_of(std::string_view flat, std::string_view letters) {
  return static_cast<std::size_t>(std::ranges::count_if(
      flat, [letters](char letter) { return letters.find(letter) != std::string_view::npos; }));
}

bool has_box_characters(const Line& line) {
  return line.text.find("\xE2\x94") != std::string_view::npos ||
         line.text.find("\xE2\x95") != std::string_view::npos;
}

/// Whether a flat line is mostly strokes, and so no title.
bool is_drawn(std::string_view flat) {
  const std::size_t strokes = count_of(flat, "+-|_");
  return strokes > 0 &&
         (trimmed(flat).starts_with('|') || flat.size() <= 2 * strokes + count_of(flat, " .:SG"));
}

}  // namespace

bool is_post_row(std::string_view flat) {
  const std::size_t posts = count_of(flat, "+o");
  const std::size_t strokes = posts + count_of(flat, "-");
  const std::size_t shown = flat.size() - count_of(flat, " ");
  return posts >= 2 ? 2 * strokes > shown : posts > 0 && strokes > posts && strokes == shown;
}

bool resembles_drawing(const std::vector<Line>& head) {
  const auto has_strokes = [](const Line& line) {
    return line.text.find('-') < line.text.size() || line.text.find('|') < line.text.size() ||
           has_box_characters(line);
  };
  if (std::ranges::none_of(head, has_strokes)) return false;
  const Strokes strokes(head, DrawnMarks({}));
  if (strokes.style() != Strokes::Style::posts) return true;
  std::size_t post_rows = 0;
  std::size_t with_bars = 0;
  std::size_t adjacent = 0;
  bool has_dash = false;
  std::optional<std::size_t> last;
  for (const Line& line : head) {
    const std::string flat = strokes.flattened(first_characters(line.text, 4096));
    with_bars += is_drawn(flat) && count_of(flat, "|") > 0 ? 1U : 0U;
    if (!is_post_row(flat)) continue;
    ++post_rows;
    has_dash = has_dash || count_of(flat, "-") > 0;
    adjacent += last == line.number - 1 ? 1U : 0U;
    last = line.number;
  }
  // Not a grid of symbols that happens to use `+`, `o` or `-`.
  return with_bars > 0 ? post_rows > 0 && 2 * adjacent < post_rows
                       : has_dash && (post_rows > 1 || head.size() == 1) && adjacent == 0;
}

Strokes::Strokes(const ReadContext& in) : Strokes(in.lines.peek(200), marks_ahead(in)) {
  in_ = &in;
}

Strokes::Strokes(const std::vector<Line>& head, DrawnMarks marks) : marks_(std::move(marks)) {
  const auto flat = [this](const Line& line) {
    return flattened(first_characters(line.text, 4096));
  };
  // The top edge has level strokes, and upright ones stand right below it.
  const auto top = std::ranges::adjacent_find(head, [&](const Line& line, const Line& below) {
    const std::string edge = flat(line);
    const bool has_corners = has_box_characters(line) && count_of(edge, "+") > 0;
    return is_drawn(edge) && count_of(edge, "-_") > 0 &&
           (has_corners || count_of(edge, "|") == 0) && is_drawn(flat(below)) &&
           count_of(flat(below), has_corners ? "|+" : "|") > 0;
  });
  if (top == head.end()) return;
  const std::string edge = flat(*top);
  const bool is_boxed = has_box_characters(*top) || has_box_characters(top[1]);
  const auto is_classic = [&](const Line& line) { return is_post_row(flat(line)); };
  if (!is_boxed && std::any_of(head.begin(), top + 1, is_classic)) return;
  if (!is_boxed && count_of(edge, "_") == 0 && std::any_of(top, head.end(), is_classic)) return;
  style_ = count_of(edge, "_") > count_of(edge, "-") ? Style::underscores : Style::ruled;
  if (const char corner = trimmed(edge)[0];
      style_ == Style::ruled && count_of({&corner, 1}, "*#.:") > 0)
    post_ = corner;
  top_line_ = top->number;
  measure({top, std::find_if_not(top, head.end(),
                                 [&](const Line& line) { return is_drawn(flat(line)); })});
  if (pitch_ < 2 && !is_boxed) style_ = Style::posts;
}

DrawnMarks Strokes::marks_ahead(const ReadContext& in) {
  const Strokes plain({}, DrawnMarks(in.legend));
  DrawnMarks marks(in.legend);
  Remarks remarks;
  for (const std::string& line : in.lines.skipped()) remarks.add(line);
  for (const Line& line : in.lines.peek(most_remarks)) {
    const bool is_text = character_count(trimmed(line.text)) > 1 &&
                         !is_drawn(plain.flattened(first_characters(line.text, 4096)));
    is_text ? remarks.add(line.text) : marks.add_line(line.text);
  }
  marks.take_legend(remarks);
  return marks;
}

Strokes::Row Strokes::strokes_of(std::string_view line) const {
  Row row;
  row.reserve(line.size());
  for (std::string_view symbol; !line.empty(); line.remove_prefix(symbol.size())) {
    symbol = first_symbol(line);
    const char32_t code = decode(symbol, 0).code;
    if (code != '\t' && is_blank(code)) {
      row.push_back({' '});
    } else if (const unsigned arms = arms_of(code); arms != 0) {
      const char straight = arms == level ? '-' : '|';
      row.push_back({arms == level || arms == upright ? straight : '+', arms});
    } else if (code == '+' || code == static_cast<char32_t>(post_) || code == U'·') {
      row.push_back({'+'});
    } else if (const char mark = marks_.letter_for(symbol); mark != '\0') {
      row.push_back({mark});
      if (display_width(code) > 1) row.push_back({' '});
    } else {
      const char wide = code == U'•' ? '.' : '?';
      row.push_back({code < 0x80 && code != 'S' && code != 'G' ? static_cast<char>(code) : wide});
    }
  }
  return row;
}

std::string Strokes::flattened(std::string_view line) const {
  // Most lines of most drawings are flat already.
  const auto is_flat = [](char letter) {
    return letter == ' ' || letter == '-' || letter == '|' || letter == '+';
  };
  std::string flat(line);
  if (!std::ranges::all_of(line, is_flat)) {
    flat.clear();
    for (const Stroke stroke : strokes_of(line)) flat += stroke.plain;
  }
  return flat.substr(0, flat.find_last_not_of(" \t") + 1);
}

void Strokes::measure(const std::vector<Line>& drawing) {
  std::vector<std::size_t> columns;
  bool has_spaced_floors = false;
  for (const Line& line : drawing) {
    const std::string flat = flattened(line.text);
    for (std::size_t at = 0; at < flat.size(); ++at) {
      if (flat[at] == '|' || flat[at] == '+') columns.push_back(at);
    }
    if (count_of(flat, "-_+") > 0) line_pitch_ = std::gcd(line_pitch_, line.number - top_line_);
    has_spaced_floors = has_spaced_floors || flat.find("_ _") != std::string::npos;
  }
  if (columns.empty()) return;
  left_ = std::ranges::min(columns);
  right_ = std::ranges::max(columns);
  for (const std::size_t column : columns) pitch_ = std::gcd(pitch_, column - left_);
  if (style_ != Style::underscores) return;
  // Cells of one column show no post where no wall stands upright.
  const std::string top = flattened(drawing[0].text);
  if (has_spaced_floors && pitch_ % 2 == 0 && top.find("__") == std::string::npos) pitch_ = 2;
  if (pitch_ == 2) line_pitch_ = 1;
}

bool Strokes::is_post(std::size_t column) const {
  return column >= left_ && column <= right_ && (column - left_) % pitch_ == 0;
}

bool Strokes::is_beside(const Line& line, std::string_view flat) const {
  if (flat.empty() || flat.find_first_not_of(" SG") != std::string_view::npos ||
      count_of(flat, "SG") > 2)
    return false;
  const std::vector<Line> next = in_->lines.peek(1);
  if (!next.empty() && is_drawn(flattened(next[0].text)))
    return last_drawn_line_ == 0 && next[0].number == line.number + 1;
  return last_drawn_line_ != 0 && last_drawn_line_ + 1 == line.number &&
         (!next.empty() || in_->lines.is_exhausted());
}

std::string Strokes::with_posts(std::string flat) const {
  flat.resize(std::max(flat.size(), right_ + 1), ' ');
  for (std::size_t column = left_; column <= right_; column += pitch_) {
    if (count_of(flat.substr(column, 1), "-|_.: ") > 0) flat[column] = '+';
  }
  return flat;
}

void Strokes::give(const Line& line, std::string flat) {
  flat.erase(flat.find_last_not_of(' ') + 1);
  ready_.push_back({line, std::move(flat)});
}

std::optional<FlatLine> Strokes::next() {
  if (ready_.empty()) {
    const auto line = in_->lines.next();
    if (!line) return std::nullopt;
    std::string flat = flattened(line->text);
    if (is_beside(*line, flat)) {
      marks_.add_line(line->text);
      return FlatLine{*line, std::move(flat), true};
    }
    if (is_drawn(flat)) {
      last_drawn_line_ = line->number;
      marks_.add_line(line->text);
    }
    if (style_ == Style::posts) return FlatLine{*line, std::move(flat)};
    ended_ = ended_ ||
             (line->number > top_line_ && !is_drawn(flat) && count_of(flat, " SG.") < flat.size());
    if (line->number < top_line_ || ended_ || flat.empty())
      return FlatLine{*line, line->number < top_line_ && !flat.empty() ? "?" : std::move(flat)};
    if (pitch_ < 2 || line_pitch_ == 0) {
      in_->report.fail({*line}, "the walls of this drawing leave no room for cells, or have no end",
                       {"if each character is a tile, name those of the walls", {"wall"}});
    }
    style_ == Style::ruled ? redraw_ruled(*line) : redraw_underscores(*line);
  }
  FlatLine first = std::move(ready_.front());
  ready_.pop_front();
  return first;
}

void Strokes::redraw_ruled(const Line& line) {
  if ((line.number - top_line_) % line_pitch_ != 0) return give(line, flattened(line.text));
  if (line_pitch_ == 1) {
    // The cells lie between the lines, and only the arms of the posts show the upright walls.
    Row row = strokes_of(line.text);
    row.resize(std::max(row.size(), right_ + 1), {' '});
    std::string cells(right_ + 1, ' ');
    for (std::size_t column = left_; column <= right_ && !above_.empty(); column += pitch_) {
      const bool from_above = (above_[column].arms & wall_bit(Direction::south)) != 0;
      if (from_above != ((row[column].arms & wall_bit(Direction::north)) != 0)) {
        in_->report.error({line, first_characters(line.text, column).size()},
                          "the wall above this post is only partly drawn");
      }
      if (from_above) cells[column] = '|';
    }
    if (!above_.empty()) give(line, cells);
    above_ = std::move(row);
  }
  give(line, with_posts(flattened(line.text)));
}

void Strokes::redraw_underscores(const Line& line) {
  std::string cells = flattened(line.text);
  std::string floors = cells;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (cells[column] == '_' || (is_post(column) && cells[column] == '.')) cells[column] = ' ';
    if (floors[column] == '_') floors[column] = '-';
  }
  const bool has_floors = (line.number - top_line_) % line_pitch_ == 0;
  if (line.number > top_line_) {
    if (has_floors || cells == floors) give(line, cells);
    if (!has_floors && cells == floors) return;
    // A mark hides the floor under it, which is then like the rest of the cell's.
    floors.resize(std::max(floors.size(), right_ + 1), ' ');
    for (std::size_t post = left_; post < right_; post += pitch_) {
      const std::span cell(&floors[post + 1], pitch_ - 1);
      const char rest = std::ranges::count(cell, '-') > 0 ? '-' : ' ';
      std::ranges::replace_if(
          cell, [](char letter) { return letter == 'S' || letter == 'G'; }, rest);
    }
    std::ranges::replace_if(
        floors, [](char letter) { return letter == 'S' || letter == 'G'; }, ' ');
  }
  // Some programs let the top and the bottom run over the corners.
  for (const std::size_t column : {left_ - 1, right_ + 1}) {
    if (column < floors.size() && floors[column] == '-') floors[column] = ' ';
  }
  give(line, with_posts(floors));
}

}  // namespace maze::detail
