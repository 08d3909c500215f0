#include <cctype>

#include "formats/common/readers.hpp"
#include "formats/common/writers.hpp"
#include "formats/own/tile_row.hpp"
#include "maze/unicode.hpp"
#include "model/form.hpp"

namespace maze::detail {
namespace {

/// The numbers on a line such as `3 4`, `3x4` or `3`. Empty for any other line.
std::vector<std::size_t> sizes_on(std::string_view line) {
  std::string text = folded(line.substr(0, 100));
  if (const std::size_t times = text.find("×"); times != std::string::npos)
    text.replace(times, 2, " ");
  std::replace(text.begin(), text.end(), 'x', ' ');
  std::vector<std::size_t> sizes;
  for (const std::string_view field : Fields(text).items) {
    const auto number = parse_number<std::size_t>(field);
    if (!number || sizes.size() == 2) return {};
    sizes.push_back(*number);
  }
  // `X 0 X` is a damaged row, not a size.
  const bool plain = sizes.size() == 2
                         ? std::isdigit(static_cast<unsigned char>(Fields(line).items[0][0])) != 0
                         : line.find_first_of("xX") == std::string_view::npos;
  return plain ? sizes : std::vector<std::size_t>{};
}

bool is_tile_letter(char letter) {
  return std::string_view("SXWEsxwe").find(letter) != std::string_view::npos;
}

/// Whether a line with some wrong letters could be a row of `width` tiles (0 if that is not known)
/// rather than a title. In doubt, it could.
bool could_be_row(const Fields& fields, std::size_t width, bool rows_are_spaced) {
  const auto& words = fields.items;
  if (words.size() > 1 && words[0] == "#" && words[1].size() > 1) return false;
  std::size_t letters = 0;
  std::size_t tiles = 0;
  std::size_t lone_tiles = 0;
  for (const std::string_view word : words) {
    letters += character_count(word);
    tiles += static_cast<std::size_t>(std::count_if(word.begin(), word.end(), is_tile_letter));
    lone_tiles += word.size() == 1 && is_tile_letter(word[0]) ? 1U : 0U;
  }
  if (letters == words.size()) return tiles > 0 || letters == width;  // spaced out like a row
  if (lone_tiles >= 3) return true;                                   // a row with a remark
  if (tiles >= 2 && 4 * (letters - tiles) <= std::max<std::size_t>(letters, 4)) return true;
  if (rows_are_spaced) return false;
  const bool row_sized = width == 0 || (letters + 1 >= width && letters <= width + 1);
  return (row_sized && 2 * tiles >= letters) ||
         (words.size() == 1 && letters == width && is_tile_letter(words[0][0]));
}

class TileReader {
 public:
  explicit TileReader(const ReadContext& in) : in_(in) {}

  Grid read() {
    width_ = usual_width();
    while (const auto line = in_.lines.next_filled()) read_line(*line);
    if (rows_ == 0 && !in_.report.has_errors())
      in_.report.fail({}, "there is no row of tiles", "a row looks like: S X W E");
    if (!in_.report.has_errors()) check_whole();
    in_.report.throw_errors();
    if (in_.map != nullptr) in_.map->set_places_per_row(width_);
    return {{static_cast<int>(width_), static_cast<int>(rows_)},
            std::move(open_).take(),
            std::move(ends_)};
  }

 private:
  std::size_t usual_width() {
    std::vector<std::size_t> widths;
    for (const Line& line : in_.lines.peek(most_titles + 5)) {
      if (line.text.size() > 100'000) break;  // not worth reading twice
      if (pack(line) == RowForm::unusual && read_tile_row(line.text, fields_, row_)) continue;
      widths.push_back(row_.length);
      rows_are_spaced_ = trimmed(line.text).size() + 1 >= 2 * row_.length && row_.length > 1;
      if (widths.size() == 5) break;
    }
    return most_common(widths);
  }

  RowForm pack(const Line& line) {
    return packs_ ? pack_plain_row(line.text, row_) : RowForm::unusual;
  }

  void read_line(const Line& line) {
    if (const RowForm form = pack(line); form != RowForm::unusual && row_.length == width_) {
      add_row(line);
      if (in_.map != nullptr) in_.map->add_row(line.number, 1, form == RowForm::spaced ? 2 : 1);
      ++rows_;
      return;
    }
    const auto fault = read_tile_row(line.text, fields_, row_);
    if (fault && rows_ == 0 && read_heading(line)) return;
    if (width_ == 0 && !fault) width_ = row_.length;
    if (fault) {
      const std::string_view letter = line.text.substr(*fault, decode(line.text, *fault).bytes);
      in_.report.error({line, *fault}, concat(quote(letter), " is not a tile"),
                       concat("tiles are S (start), E (end), X (empty) and W (wall)",
                              rows_ == 0 ? "; if this line is a title, put '# ' before it" : ""));
    } else if (fields_.hole) {
      in_.report.error({line, *fields_.hole}, "a field is empty", "write X for an empty tile");
    } else if (row_.length != width_) {
      const std::size_t offset =
          row_.length > width_ ? tile_offsets(line.text)[width_] : line.text.size();
      in_.report.error(
          {line, offset},
          concat("this row has ", counted(row_.length, "tile"), ", not ", grouped(width_)),
          "all rows must have the same length");
    } else {
      add_row(line);
      map_row(line);
    }
    ++rows_;
  }

  /// Takes a title or a size from above the maze, if the line is one.
  bool read_heading(const Line& line) {
    if (++headings_ > most_titles) return false;
    if (const auto sizes = sizes_on(line.text);
        !sizes.empty() && stated_sizes_.size() + sizes.size() <= 2) {
      stated_sizes_.insert(stated_sizes_.end(), sizes.begin(), sizes.end());
      size_line_ = line.number;
      return true;
    }
    if (line.text.starts_with("sep=")) return true;  // a spreadsheet's own first line
    if (could_be_row(fields_, width_, rows_are_spaced_)) return false;
    note_title(in_.report, line);
    return true;
  }

  void add_row(const Line& line) {
    in_.require_tiles(open_.size() + width_, {{{}, line.number}});
    const auto first = static_cast<Place>(open_.size());
    for (const Place column : row_.marks.starts) ends_.starts.push_back(first + column);
    for (const Place column : row_.marks.goals) ends_.goals.push_back(first + column);
    open_.append(row_.open, 0, width_);
  }

  void map_row(const Line& line) const {
    if (in_.map != nullptr)
      in_.map->add_row(line.number, columns_of(line.text, tile_offsets(line.text)));
  }

  void check_whole() {
    const auto& stated = stated_sizes_;
    const bool fits = stated.size() == 2
                          ? std::minmax(stated[0], stated[1]) == std::minmax(rows_, width_)
                          : stated.empty() || stated[0] == rows_ || stated[0] == width_ ||
                                stated[0] == rows_ * width_;
    if (!fits) {
      in_.report.warn({{{}, size_line_}}, "count-mismatch",
                      concat("the size on this line is not the maze's, which has ",
                             counted(rows_, "row"), " of ", counted(width_, "tile")),
                      "check that no row is missing, and correct the size");
    }
    const WantedEnds missing = in_.wanted.missing_from(ends_);
    if (missing.required && missing.start)
      in_.report.error({}, "the maze has no start", "change a tile to S");
    if (missing.required && missing.goal)
      in_.report.error({}, "the maze has no end", "change a tile to E");
  }

  const ReadContext& in_;
  bool packs_ = can_pack_rows();
  Fields fields_;
  TileRow row_;
  Bits open_;
  Ends ends_;
  std::size_t width_ = 0;
  std::size_t rows_ = 0;
  bool rows_are_spaced_ = false;
  std::size_t headings_ = 0;
  std::vector<std::size_t> stated_sizes_;
  std::size_t size_line_ = 0;
};

}  // namespace

Grid read_tiles(const ReadContext& in) { return TileReader(in).read(); }

void write_tiles(std::ostream& out, const Grid& grid) {
  write_grid(out, grid, {.wall = 'W', .open = 'X', .start = 'S', .goal = 'E', .separator = ' '});
}

}  // namespace maze::detail
