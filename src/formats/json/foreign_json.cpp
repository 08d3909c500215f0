// Mazes in JSON from other programs: a grid of symbols, or an object for each cell.
#include "formats/cells/cell_records.hpp"
#include "formats/common/border_gaps.hpp"
#include "formats/json/json_maze.hpp"
#include "formats/symbols/symbol_sheet.hpp"

namespace maze::detail {
namespace {

constexpr int deepest_json = 4;  // how far down a maze is looked for

bool is_plain_value(const Json& value) { return value.is_primitive(); }

/// The walls that an object records, if it has a truth value for each side.
std::optional<unsigned> walls_of_object(const Json& cell) {
  const Json* inner = find_member(cell, {"walls"});
  const Json& sides = inner != nullptr ? *inner : cell;
  std::array values{find_member(sides, {"top", "north", "up", "n"}),
                    find_member(sides, {"right", "east", "e"}),
                    find_member(sides, {"bottom", "south", "down", "s"}),
                    find_member(sides, {"left", "west", "w"})};
  // Another order than clockwise from the top shows when neighbours disagree.
  if (cell.is_object() && sides.is_array() && sides.size() == 4)
    values = {&sides[0], &sides[1], &sides[2], &sides[3]};
  unsigned walls = 0;
  for (const Direction side : directions) {
    const Json* value = values[index_of(side)];
    const std::string text = value != nullptr ? text_in(*value) : "";
    if (text != "true" && text != "false" && text != "1" && text != "0") return std::nullopt;
    walls |= text == "true" || text == "1" ? wall_bit(side) : 0;
  }
  return walls;
}

bool is_flagged(const Json& cell, std::initializer_list<std::string_view> keys) {
  const Json* flag = find_member(cell, keys);
  return flag != nullptr && text_in(*flag) == "true";
}

/// Whether an array, which is not empty, lists cells or rows of cells.
bool holds_cells(const Json& items) {
  const Json& row = items[0].is_array() ? items[0] : items;
  return !row.empty() && walls_of_object(row[0]);
}

/// A row, without an object that only wraps it.
const Json& unwrapped(const Json& row) {
  return row.is_object() && row.size() == 1 ? row.front() : row;
}

std::string_view string_in(const Json& value) { return value.get_ref<const std::string&>(); }

/// How many tiles or cells a value would be, or 0 if it is no maze.
std::size_t size_as_maze(const Json& value) {
  if (value.is_string()) {
    const std::string_view text = string_in(value);
    return std::ranges::count(text, '\n') > 1 && is_repetitive(text) ? text.size() : 0;
  }
  if (!value.is_array() || value.empty()) return 0;
  const std::size_t rows = value.size();
  if (holds_cells(value)) return 4 * rows * value[0].size();
  const Json& first = unwrapped(value[0]);
  if (first.is_string())
    return rows > 1 && is_repetitive(string_in(first)) ? rows * string_in(first).size() : 0;
  if (!first.is_array() || !std::all_of(first.begin(), first.end(), is_plain_value)) return 0;
  return first.size() > 2 ? rows * first.size() : first.size() / 2;  // pairs are places
}

/// What a file holds: the values that could be mazes, and the rest in words.
struct JsonContents {
  std::vector<std::pair<std::size_t, const Json*>> mazes;
  Remarks& remarks;

  void search(const Json& value, std::string_view key, int depth) {
    const bool lists_ends = value.is_array() && role_named(key) >= Role::start;
    if (const std::size_t size = lists_ends ? 0 : size_as_maze(value); size > 0) {
      mazes.emplace_back(size, &value);
    } else if (value.is_primitive()) {
      remarks.add(concat(key, " = ", in_words(value)));
    } else if (value.size() <= 8 && std::all_of(value.begin(), value.end(), is_plain_value)) {
      std::string line = concat(key, " = ");
      for (const auto& item : value.items())
        line += concat(value.is_object() ? item.key() + " = " : "", in_words(item.value()), ", ");
      remarks.add(line);
    } else if (depth < deepest_json) {
      for (const auto& item : value.items()) {
        const std::string_view own_key = value.is_object() ? item.key() : std::string_view();
        search(item.value(), lists_ends ? key : own_key, depth + 1);
      }
    }
  }

  static std::string in_words(const Json& value) {
    return value.is_string() ? concat('"', string_in(value), '"') : text_in(value);
  }
};

Grid read_json_rows(const ReadContext& in, const Json& maze, SymbolSheet& sheet) {
  const auto nowhere = [](std::string_view) { return Spot{}; };
  Pieces strings;
  for (std::string_view rest = maze.is_string() ? string_in(maze) : ""; !rest.empty();) {
    strings.push_back(rest.substr(0, rest.find('\n')));
    rest.remove_prefix(std::min(rest.size(), strings.back().size() + 1));
  }
  std::size_t width = 0;
  for (std::size_t item = 0; maze.is_array() && item < maze.size(); ++item) {
    const Json& row = unwrapped(maze[item]);
    if (row.is_string() && sheet.rows() == 0) {
      strings.push_back(string_in(row));
      continue;
    }
    if (sheet.rows() == 0) width = row.size();
    if (!strings.empty() || !row.is_array() || row.size() != width ||
        !std::all_of(row.begin(), row.end(), is_plain_value))
      in.report.fail({}, concat("row ", sheet.rows() + strings.size(), " is not like row 0"),
                     "all rows must be of the same kind and length");
    std::vector<std::string> tiles(width);
    std::transform(row.begin(), row.end(), tiles.begin(), text_in);
    sheet.add_row(Pieces(tiles.begin(), tiles.end()), nowhere);
  }
  sheet.add_strings(strings, nowhere);
  return sheet.maze();
}

Graph read_json_cells(const ReadContext& in, const Json& maze, const Remarks& remarks) {
  CellRecords cells(in);
  Position index;
  std::vector<Position> starts;
  std::vector<Position> goals;
  for (const Json& item : maze) {
    for (std::size_t column = 0; column < (item.is_array() ? item.size() : 1); ++column) {
      const Json& cell = item.is_array() ? item[column] : item;
      const auto coordinate = [&](std::initializer_list<std::string_view> keys, int in_rows) {
        if (const Json* value = find_member(cell, keys))
          return parse_number<int>(text_in(*value)).value_or(-1);
        return item.is_array() ? in_rows : -1;
      };
      const Position at{coordinate({"y", "row", "j"}, index.row),
                        coordinate({"x", "col", "column", "i"}, index.column)};
      const auto walls = walls_of_object(cell);
      if (!walls || at.row < 0 || at.column < 0) {
        in.report.fail({}, concat("cell ", index.column, " of item ", index.row, " is incomplete"),
                       "a cell has x and y from 0, and true or false for top, right, bottom, left");
      }
      cells.add(at, *walls);
      if (is_flagged(cell, {"start", "isStart", "is_start"})) starts.push_back(at);
      if (is_flagged(cell,
                     {"end", "isEnd", "is_end", "goal", "isGoal", "is_goal", "finish", "isFinish"}))
        goals.push_back(at);
      ++index.column;
    }
    index = {index.row + 1, 0};
  }
  const Graph graph = cells.graph();
  const Size size = graph.cells().value_or(Size{});
  if (std::ssize(cells.gaps()) > size.width + size.height + 1)
    in.report.fail({}, "most of the outer wall is open, so true may not mean a wall here");
  Ends ends;
  for (const Position at : starts) ends.starts.push_back(place_in(size, at));
  for (const Position at : goals) ends.goals.push_back(place_in(size, at));
  remarks.take_ends(
      in, size, [](Place) { return true; }, ends);
  take_gaps_or_report(cells.gaps(), in.wanted, size, ends, in.report);
  return graph.with_ends(std::move(ends));
}

}  // namespace

Layout read_foreign_json(const ReadContext& in, const Json& root) {
  SymbolSheet sheet(in);
  JsonContents contents{{}, sheet.remarks()};
  contents.search(root, "", 0);
  auto& mazes = contents.mazes;
  if (mazes.empty())
    in.report.fail({}, "this JSON holds no maze", "it needs rows of symbols, or of cells");
  std::ranges::stable_sort(mazes, std::greater{}, [](const auto& maze) { return maze.first; });
  if (mazes.size() > 1 && 4 * mazes[1].first > mazes[0].first && mazes[1].first > 8)
    in.report.fail({}, "this JSON holds several grids", "a file can hold only one maze");
  const Json& maze = *mazes[0].second;
  if (!maze.is_array() || !holds_cells(maze)) return read_json_rows(in, maze, sheet);
  require_no_legend(in.legend, in.report);
  return read_json_cells(in, maze, sheet.remarks());
}

}  // namespace maze::detail
