// Micromouse `.maz` and `.num`, pyamaze's CSV and hexadecimal digits.
#include <set>

#include "formats/cells/cell_records.hpp"
#include "formats/common/border_gaps.hpp"
#include "formats/common/fields.hpp"
#include "maze/geometry.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

/// The fields of a line as numbers from 0, without brackets. Empty if any is something else.
std::vector<int> numbers_in(std::string_view line) {
  std::vector<int> numbers;
  for (std::string_view field : Fields(line).items) {
    if (field.starts_with('(')) field.remove_prefix(1);
    if (field.ends_with(')')) field.remove_suffix(1);
    const auto number = parse_number<int>(field);
    if (!number || *number < 0) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

/// Whether the numbers are two for a position, and a 0 or 1 for each side.
bool is_record(const std::vector<int>& numbers) {
  return numbers.size() == 6 &&
         std::all_of(numbers.begin() + 2, numbers.end(), [](int side) { return side <= 1; });
}

using Sides = std::array<Direction, 4>;

/// The sides of a record that hold `wall`, as wall bits.
unsigned walls_in(const std::vector<int>& record, const Sides& sides, int wall) {
  unsigned walls = 0;
  for (std::size_t i = 0; i < sides.size(); ++i)
    walls |= record[2 + i] == wall ? wall_bit(sides[i]) : 0;
  return walls;
}

/// The order of pyamaze's columns.
struct PyamazeColumns {
  Sides sides{};
  std::ptrdiff_t cell = 0;  ///< How many sides stand before the cell

  /// Nothing unless the line is the header.
  static std::optional<PyamazeColumns> of(std::string_view line) {
    std::vector<std::string_view> names = Fields(line).items;
    const auto cell = std::ranges::find(names, "cell", folded);
    if (names.size() != 5 || cell == names.end()) return std::nullopt;
    PyamazeColumns columns{.cell = cell - names.begin()};
    names.erase(cell);
    for (std::size_t i = 0; i < names.size(); ++i) {
      const auto side = parse_direction(names[i]);
      if (!side) return std::nullopt;
      columns.sides[i] = *side;
    }
    return std::ranges::is_permutation(columns.sides, directions) ? std::optional(columns)
                                                                  : std::nullopt;
  }

  /// The numbers of a line, with the cell's two first.
  [[nodiscard]] std::vector<int> record_in(std::string_view line) const {
    std::vector<int> numbers = numbers_in(line);
    if (numbers.size() == 6)
      std::rotate(numbers.begin(), numbers.begin() + cell, numbers.begin() + cell + 2);
    return numbers;
  }
};

/// The digits of a row. Empty for any other line.
std::vector<unsigned> hex_digits(std::string_view line) {
  std::vector<unsigned> digits;
  const Fields fields(line);
  for (const std::string_view field : fields.items) {
    if (field.size() > 1 && fields.items.size() > 1) return {};
    for (const char& letter : field) {
      if (std::from_chars(&letter, &letter + 1, digits.emplace_back(), 16).ec != std::errc{})
        return {};
    }
  }
  return digits;
}

bool resembles_num(const std::vector<Line>& head) {
  std::set<std::pair<int, int>> cells;
  std::size_t records = 0;
  bool walled = true;  // to the west and the south
  for (const Line& line : head) {
    const std::vector<int> record = numbers_in(first_characters(line.text, 100));
    if (!is_record(record)) continue;
    ++records;
    cells.emplace(record[0], record[1]);
    walled = walled && (record[0] > 0 || record[5] == 1) && (record[1] > 0 || record[4] == 1);
  }
  // A grid of six columns soon repeats its first two. A short one might not.
  if (records >= 10) return 2 * records > head.size() && 10 * cells.size() >= 9 * records;
  if (records == 0 || records + 1 < head.size() || !walled) return false;
  const auto [x, y] = *cells.rbegin();
  return cells.size() == records &&
         (std::int64_t{x} + 1) * (std::int64_t{y} + 1) == std::ssize(cells);
}

/// Whether there are rows of digits whose bits make an outer wall to the north, west and east.
bool resembles_hex(const std::vector<Line>& head) {
  std::size_t sides = 0;
  std::size_t walls = 0;
  std::size_t rows = 0;
  const auto tally = [&](unsigned digit, Direction side) {
    ++sides;
    walls += (digit & wall_bit(side)) != 0 ? 1U : 0U;
  };
  std::set<unsigned> seen;
  for (const Line& line : head) {
    if (hex_digits(line.text.substr(0, 100)).empty()) continue;
    const std::vector<unsigned> digits = hex_digits(line.text.substr(0, 100'000));
    if (digits.size() < 2 || numbers_in(line.text.substr(0, 100)).size() == 2) continue;
    seen.insert(digits.begin(), digits.end());
    if (rows++ == 0) {
      for (const unsigned digit : digits) tally(digit, Direction::north);
    }
    tally(digits.front(), Direction::west);
    if (digits.size() < 100'000) tally(digits.back(), Direction::east);
    if (line.text.size() >= 100'000) break;
  }
  return 2 * rows + 3 >= head.size() && seen.size() >= std::min<std::size_t>(5, sides / 2 + 1) &&
         seen.size() > 2 && (8 * walls >= 7 * sides || (walls + 2 >= sides && sides >= 9));
}

/// Reads the start and the goal below the rows, as `x,y`. The route after them is not needed.
Ends read_hex_ends(const ReadContext& in, std::optional<Line> line, Size size) {
  Ends ends;
  for (std::vector<Place>* places : {&ends.starts, &ends.goals}) {
    if (!line) break;
    const std::vector<int> numbers = numbers_in(line->text);
    if (numbers.size() != 2 || !contains(size, {numbers[1], numbers[0]})) {
      in.report.fail({*line}, concat("this is neither a row of digits nor a cell among ", size),
                     "below the rows stand the start and the goal, each as x,y");
    }
    places->push_back(place_in(size, {numbers[1], numbers[0]}));
    line = in.lines.next_filled();
  }
  return ends;
}

/// Notes a line above the records as a title, or reports it as a damaged record.
void skip_or_report(const ReadContext& in, const Line& line, bool above, std::string_view layout) {
  const bool has_words = std::ranges::count_if(line.text, [](char letter) {
                           return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
                         }) > 2;
  if (above && has_words && line.number <= most_titles) return note_title(in.report, line);
  in.report.error({line}, "this line is not the record of a cell", std::string(layout));
}

Graph with_micromouse_ends(const ReadContext& in, const Graph& graph) {
  Ends ends;
  take_micromouse_ends(in.wanted, graph.cells().value_or(Size{}), ends, in.report);
  return graph.with_ends(std::move(ends));
}

}  // namespace

bool resembles_maz(std::string_view bytes) {
  const auto is_cell = [](unsigned char byte) { return byte < 16; };
  // The first column has a wall to the west, and some programs keep flags in the upper bits.
  const auto is_western = [](unsigned char byte) { return (byte & 8U) != 0; };
  const auto is_text = [](unsigned char byte) { return byte >= 16 || (byte >= 9 && byte <= 13); };
  if (bytes.size() < 16 || std::ranges::all_of(bytes, is_text) ||
      std::ranges::count_if(bytes.substr(0, 16), is_western) < 12)
    return false;
  return bytes.size() == 256 || std::ranges::all_of(bytes, is_cell);
}

std::optional<Format> detect_records(const std::vector<Line>& head) {
  for (std::size_t i = 0; i + 1 < head.size(); ++i) {
    const auto columns = PyamazeColumns::of(first_characters(head[i].text, 100));
    if (columns && (is_record(columns->record_in(head[i + 1].text)) ||
                    head[i + 1].text.find("\"(") != std::string_view::npos))
      return Format::pyamaze;
  }
  if (resembles_num(head)) return Format::num;
  return resembles_hex(head) ? std::optional(Format::hex) : std::nullopt;
}

Graph read_maz(const ReadContext& in) {
  const std::string_view bytes = in.lines.signature();
  if (bytes.size() != 256 && bytes.size() != 1024) {
    in.report.fail({}, concat("a .maz file has 256 bytes, or 1,024 for 32x32 cells, not ",
                              bytes.size() > 1024 ? "more" : grouped(bytes.size())));
  }
  const int side = bytes.size() == 256 ? 16 : 32;
  CellRecords cells(in, CellRecords::Rows::upwards);
  for (int at = 0; at < side * side; ++at)
    cells.add({at % side, at / side}, static_cast<unsigned char>(bytes[static_cast<Place>(at)]));
  return with_micromouse_ends(in, cells.graph());
}

Graph read_num(const ReadContext& in) {
  CellRecords cells(in, CellRecords::Rows::upwards);
  bool above = true;
  while (const auto line = in.lines.next_filled()) {
    if (const std::vector<int> record = numbers_in(line->text); is_record(record)) {
      cells.add({record[1], record[0]}, walls_in(record, directions, 1), {line->number, 1});
      above = false;
    } else {
      skip_or_report(in, *line, above, "a record is x, y, and a 0 or 1 for N, E, S and W");
    }
  }
  return with_micromouse_ends(in, cells.graph());
}

Graph read_pyamaze(const ReadContext& in) {
  CellRecords cells(in);
  std::optional<PyamazeColumns> columns;
  while (const auto line = in.lines.next_filled()) {
    const std::vector<int> record = columns.value_or(PyamazeColumns{}).record_in(line->text);
    if (columns && is_record(record) && record[0] > 0 && record[1] > 0) {
      cells.add({record[0] - 1, record[1] - 1}, walls_in(record, columns->sides, 0),
                {line->number, 1});
    } else if (const auto heading = columns ? std::nullopt : PyamazeColumns::of(line->text)) {
      columns = heading;
    } else {
      skip_or_report(in, *line, !columns, "below cell,E,W,N,S a record is \"(2, 1)\",1,0,1,1");
    }
  }
  const Graph graph = cells.graph();
  const auto last = static_cast<Place>(graph.place_count() - 1);
  std::vector<std::string> taken;
  if (in.wanted.start)
    taken.push_back(concat("the start is the bottom right cell, ", graph.name(last)));
  if (in.wanted.goal) taken.emplace_back("the goal is the top left cell, 0,0");
  if (!taken.empty()) in.report.note({}, "as in pyamaze, " + listed(taken, ", and "));
  return graph.with_ends({{last}, {0}});
}

Graph read_hex(const ReadContext& in) {
  CellRecords cells(in);
  Size size;
  auto line = in.lines.next_filled();
  for (; line; line = in.lines.next_filled()) {
    const std::vector<unsigned> digits = hex_digits(line->text);
    const bool is_pair = numbers_in(line->text.substr(0, 100)).size() == 2;
    if (size.height == 0 && (is_pair || digits.empty())) {
      if (!is_pair) skip_or_report(in, *line, true, "a row has a digit from 0 to F a cell");
      if (is_pair) note_title(in.report, *line);
      continue;
    }
    if (is_pair || digits.empty()) break;
    if (size.height == 0) size.width = static_cast<int>(digits.size());
    if (std::ssize(digits) != size.width) {
      in.report.error(
          {*line}, concat("this row has ", counted(digits.size(), "cell"), ", not ", size.width));
    }
    for (Place column = 0; column < digits.size(); ++column)
      cells.add({size.height, static_cast<int>(column)}, digits[column],
                {line->number, column + 1});
    ++size.height;
  }
  Ends ends = read_hex_ends(in, line, size);
  const Graph graph = cells.graph();
  take_gaps_or_report(cells.gaps(), in.wanted, size, ends, in.report);
  return graph.with_ends(std::move(ends));
}

}  // namespace maze::detail
