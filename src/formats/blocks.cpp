#include <utility>

#include "base/bits.hpp"
#include "base/unicode.hpp"
#include "formats/border_gaps.hpp"
#include "formats/fields.hpp"
#include "formats/writers.hpp"
#include "model/form.hpp"
#include "model/geometry.hpp"
#include "model/plan.hpp"

namespace maze::detail {
namespace {

enum class Block : std::uint8_t { wall, space, dot, start, goal, unknown };

Block block_of(char32_t code) {
  switch (code >= 'a' && code <= 'z' ? code - 32 : code) {
    case '#':
    case U'█':
      return Block::wall;
    case ' ':
      return Block::space;
    case '.':
      return Block::dot;
    case 'S':
    case 'A':
      return Block::start;
    case 'E':
    case 'B':
    case 'G':
    case 'F':
      return Block::goal;
    default:
      return code != '\t' && is_blank(code) ? Block::space : Block::unknown;
  }
}

/// A line above the maze is a title if it has words, and little of it could be a row.
bool is_title(std::string_view line) {
  std::size_t shown = 0;
  std::size_t walls = 0;
  bool unknown = false;
  for (std::size_t at = 0; at < line.size(); at += decode(line, at).bytes) {
    const Block block = block_of(decode(line, at).code);
    shown += block != Block::space ? 1U : 0U;
    walls += block == Block::wall || block == Block::dot ? 1U : 0U;
    unknown = unknown || block == Block::unknown;
  }
  const Fields words(line);
  const bool spaced_letters = shown == words.items.size() &&
                              line.find_first_not_of("0123456789 x") != std::string_view::npos;
  return unknown && 3 * walls < shown && !spaced_letters;
}

/// Whether at least two thirds of the outermost tiles are walls.
bool is_walled_in(const Grid& grid) {
  const std::vector<Place> border = border_of(grid);
  const auto open = std::count_if(border.begin(), border.end(),
                                  [&grid](Place tile) { return grid.is_open(tile); });
  return std::min(grid.rows(), grid.columns()) >= 3 && 3 * open <= std::ssize(border);
}

bool is_drawn_double(const Grid& grid) {
  bool has_walls = false;
  for (Place tile = 0; tile + 1 < grid.place_count(); tile += 2) {
    if (grid.is_open(tile) != grid.is_open(tile + 1)) return false;
    has_walls = has_walls || !grid.is_open(tile);
  }
  return has_walls && grid.columns() % 2 == 0 && std::min(grid.rows(), grid.columns()) >= 5;
}

class BlockReader {
 public:
  explicit BlockReader(const Reading& reading) : in_(reading) {}

  Grid read() {
    std::size_t titles = 0;
    while (const auto line = in_.lines.next()) {
      if (rows_ == 0 && titles < most_titles && is_title(line->text)) {
        ++titles;
        note_title(in_.report, *line);
      } else if (!line->text.empty()) {
        read_row(*line);
      }
    }
    if (rows_ == 0) in_.report.fail({}, "there is no row of blocks", "a row looks like: #S  ## E#");
    if (filled_rows_ >= 4 && rows_ == 2 * filled_rows_ - 1 && !adjacent_rows_) {
      in_.report.error({{{}, first_line_ + 1}},
                       "every second line is empty, and empty lines count as open rows",
                       "remove them");
    }
    in_.report.throw_errors();
    if (rows_ > filled_rows_)
      in_.report.note({}, concat("took ", counted(rows_ - filled_rows_, "empty line"),
                                 " inside the maze for open rows"));
    const Grid grid = without_margin();
    if (is_drawn_double(grid))
      in_.report.note(
          {}, "the walls seem to be drawn two characters wide; each character counts as a tile");
    return with_gaps_as_ends(grid, in_.wanted, "S and E", in_.report);
  }

 private:
  /// Rows of one length that follow each other. Lengths differ until the widest is known.
  struct Run {
    std::size_t length;
    std::size_t rows;
  };

  void read_row(const Line& line) {
    if (rows_ == 0) first_line_ = line.number;
    const std::size_t empty_lines = line.number - first_line_ - rows_;
    adjacent_rows_ = adjacent_rows_ || (rows_ > 0 && empty_lines == 0);
    add_rows(0, empty_lines);

    Position here{static_cast<int>(rows_), 0};
    bool reported = false;
    for (std::size_t at = 0; at < line.text.size(); ++here.column) {
      const auto [code, bytes] = decode(line.text, at);
      const Block block = block_of(code);
      ragged_.push_back(block != Block::wall);
      if (block != Block::space) shown_.include(here);
      if (block == Block::start) starts_.push_back(here);
      if (block == Block::goal) goals_.push_back(here);
      if (block == Block::unknown && !std::exchange(reported, true)) {
        in_.report.error(
            {line, at},
            code == '\t' ? "a tab has no fixed width"
                         : concat(quote(line.text.substr(at, bytes)), " is not a block"),
            "blocks are # (wall), space or . (open), S or A (start) and E, B, G or F (goal)");
      }
      at += bytes;
    }
    add_rows(static_cast<std::size_t>(here.column), 1);
    ++filled_rows_;
    in_.require_tiles(rows_ * width_, {{{}, line.number}});
  }

  void add_rows(std::size_t length, std::size_t count) {
    if (count == 0) return;
    if (runs_.empty() || runs_.back().length != length) runs_.push_back({length, 0});
    runs_.back().rows += count;
    rows_ += count;
    width_ = std::max(width_, length);
  }

  Grid without_margin() {
    const Bounds whole{{0, 0}, {static_cast<int>(rows_) - 1, static_cast<int>(width_) - 1}};
    Bounds kept = whole;
    // Spaces count, but around an outer wall they are only indentation and stray blanks.
    if (!shown_.empty() && shown_.size() != whole.size()) {
      const bool needs_gaps =
          (in_.wanted.start && starts_.empty()) || (in_.wanted.goal && goals_.empty());
      const bool is_margin = needs_gaps || is_walled_in(padded(shown_));
      in_.report.note({}, is_margin ? "left out a margin of spaces around the maze"
                                    : "a margin of spaces beside the walls counts as open tiles");
      if (is_margin) kept = shown_;
    }
    if (in_.map != nullptr) {
      in_.map->set_places_per_row(static_cast<std::size_t>(kept.size().width));
      for (int row = kept.least.row; row <= kept.most.row; ++row)
        in_.map->add_row(first_line_ + static_cast<std::size_t>(row),
                         static_cast<std::size_t>(kept.least.column) + 1, 1);
    }
    return padded(kept);
  }

  [[nodiscard]] Grid padded(const Bounds& kept) const {
    const Size size = kept.size();
    const auto left = static_cast<std::size_t>(kept.least.column);
    const auto width = static_cast<std::size_t>(size.width);
    Bits open;
    std::size_t from = 0;
    int row = 0;
    for (const Run& run : runs_) {
      for (std::size_t i = 0; i < run.rows; ++i, ++row, from += run.length) {
        if (row < kept.least.row || row > kept.most.row) continue;
        const std::size_t written = std::min(width, run.length - std::min(left, run.length));
        open.append(ragged_.words(), from + left, written);
        for (std::size_t column = written; column < width; ++column) open.push_back(true);
      }
    }

    Ends ends;
    for (const Position at : starts_) ends.starts.push_back(place_in(size, kept.relative(at)));
    for (const Position at : goals_) ends.goals.push_back(place_in(size, kept.relative(at)));
    return {size, std::move(open).take(), std::move(ends)};
  }

  const Reading& in_;
  Bits ragged_;
  std::vector<Run> runs_;
  std::vector<Position> starts_;
  std::vector<Position> goals_;
  Bounds shown_;  // of everything but spaces
  std::size_t first_line_ = 0;
  std::size_t rows_ = 0;
  std::size_t filled_rows_ = 0;
  std::size_t width_ = 0;
  bool adjacent_rows_ = false;
};

}  // namespace

Grid read_blocks(const Reading& reading) { return BlockReader(reading).read(); }

void write_blocks(std::ostream& out, const Grid& grid) {
  // Editors strip spaces from the ends of lines, so they serve only inside a closed border.
  write_grid(out, grid,
             {.wall = '#', .open = has_open_edge(grid) ? '.' : ' ', .start = 'S', .goal = 'E'});
}

}  // namespace maze::detail
