// Mazes in JSON from other programs: a grid of symbols, or an object for each cell.
#include "formats/border_gaps.hpp"
#include "formats/cell_records.hpp"
#include "formats/json_tree.hpp"
#include "formats/symbol_sheet.hpp"

namespace maze::detail {
namespace {

constexpr int deepest_json = 4;  // how far down a maze is looked for

bool is_plain_value(JsonValue value) {
  return value.is(JsonPart::string) || value.is(JsonPart::scalar);
}

/// The walls that an object records, if it has a truth value for each side.
std::optional<unsigned> walls_of_object(JsonValue cell) {
  const JsonValue sides = cell.find({"walls"}).value_or(cell);
  std::array values{sides.find({"top", "north", "up", "n"}), sides.find({"right", "east", "e"}),
                    sides.find({"bottom", "south", "down", "s"}),
                    sides.find({"left", "west", "w"})};
  // Another order than clockwise from the top shows when neighbours disagree.
  if (const auto listed_sides = sides.items();
      sides.is(JsonPart::array) && listed_sides.size() == 4 && cell.is(JsonPart::object))
    std::ranges::copy(listed_sides, values.begin());
  unsigned walls = 0;
  for (const Direction side : directions) {
    const std::string_view text = values[index_of(side)] ? values[index_of(side)]->text() : "";
    if (text != "true" && text != "false" && text != "1" && text != "0") return std::nullopt;
    walls |= text == "true" || text == "1" ? wall_bit(side) : 0;
  }
  return walls;
}

bool is_flagged(JsonValue cell, std::initializer_list<std::string_view> keys) {
  const auto flag = cell.find(keys);
  return flag && flag->text() == "true";
}

bool holds_cells(const std::vector<JsonValue>& items) {
  const std::vector<JsonValue> row = items[0].is(JsonPart::array) ? items[0].items() : items;
  return !row.empty() && walls_of_object(row[0]);
}

/// A row, without an object that only wraps it.
JsonValue unwrapped(JsonValue row) {
  return row.is(JsonPart::object) && row.items().size() == 1 ? row.items()[0] : row;
}

/// How many tiles or cells an array would be, or 0 if it is no maze.
std::size_t size_as_maze(JsonValue value) {
  if (value.is(JsonPart::string))
    return std::ranges::count(value.text(), '\n') > 1 && is_repetitive(value.text())
               ? value.text().size()
               : 0;
  const std::vector<JsonValue> rows = value.items();
  if (!value.is(JsonPart::array) || rows.empty()) return 0;
  if (holds_cells(rows)) return 4 * rows.size() * rows[0].items().size();
  const JsonValue first = unwrapped(rows[0]);
  if (first.is(JsonPart::string))
    return rows.size() > 1 && is_repetitive(first.text()) ? rows.size() * first.text().size() : 0;
  const std::vector<JsonValue> tiles = first.items();
  if (!first.is(JsonPart::array) || !std::ranges::all_of(tiles, is_plain_value)) return 0;
  return tiles.size() > 2 ? rows.size() * tiles.size() : tiles.size() / 2;  // pairs are places
}

/// What a file holds: the values that could be mazes, and the rest in words.
struct JsonContents {
  std::vector<std::pair<std::size_t, JsonValue>> mazes;
  Remarks& remarks;

  void search(JsonValue value, std::string_view key, int depth) {
    const bool lists_ends = value.is(JsonPart::array) && role_named(key) >= Role::start;
    if (const std::size_t size = lists_ends ? 0 : size_as_maze(value); size > 0) {
      mazes.emplace_back(size, value);
      return;
    }
    const std::vector<JsonValue> items = value.items();
    if (items.size() <= 8 && std::ranges::all_of(items, is_plain_value)) {
      std::string line = concat(key, " = ", in_words(value));
      for (const JsonValue item : items)
        line += concat(item.key(), item.key().empty() ? "" : " = ", in_words(item), ", ");
      remarks.add(line);
    } else if (depth < deepest_json) {
      for (const JsonValue item : items) search(item, lists_ends ? key : item.key(), depth + 1);
    }
  }

  static std::string in_words(JsonValue value) {
    return value.is(JsonPart::string) ? concat('"', value.text(), '"') : std::string(value.text());
  }
};

Grid read_json_rows(const Reading& in, JsonValue maze, SymbolSheet& sheet) {
  const auto nowhere = [](std::string_view) { return Spot{}; };
  Pieces strings;
  for (std::string_view rest = maze.text(); !rest.empty();) {
    strings.push_back(rest.substr(0, rest.find('\n')));
    rest.remove_prefix(std::min(rest.size(), strings.back().size() + 1));
  }
  std::size_t width = 0;
  for (const JsonValue item : maze.items()) {
    const JsonValue row = unwrapped(item);
    if (row.is(JsonPart::string) && sheet.rows() == 0) {
      strings.push_back(row.text());
      continue;
    }
    const std::vector<JsonValue> tiles = row.items();
    if (sheet.rows() == 0) width = tiles.size();
    if (!strings.empty() || tiles.size() != width || !std::ranges::all_of(tiles, is_plain_value))
      in.report.fail({}, concat("row ", sheet.rows() + strings.size(), " is not like row 0"),
                     "all rows must be of the same kind and length");
    Pieces pieces;
    for (const JsonValue tile : tiles) pieces.push_back(tile.text());
    sheet.add_row(pieces, nowhere);
  }
  sheet.add_strings(strings, nowhere);
  return sheet.maze();
}

Graph read_json_cells(const Reading& in, JsonValue maze, const Remarks& remarks) {
  CellRecords cells(in);
  Position index;
  std::vector<Position> starts;
  std::vector<Position> goals;
  for (const JsonValue item : maze.items()) {
    for (const JsonValue cell : item.is(JsonPart::array) ? item.items() : std::vector{item}) {
      const auto coordinate = [&](std::initializer_list<std::string_view> keys, int in_rows) {
        if (const auto value = cell.find(keys))
          return parse_number<int>(value->text()).value_or(-1);
        return item.is(JsonPart::array) ? in_rows : -1;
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

Layout read_json(const Reading& reading) {
  const JsonTree tree(reading);
  if (auto layout = read_own_json(reading, tree.root())) return std::move(*layout);
  SymbolSheet sheet(reading);
  JsonContents contents{{}, sheet.remarks()};
  contents.search(tree.root(), "", 0);
  auto& mazes = contents.mazes;
  if (mazes.empty())
    reading.report.fail({}, "this JSON holds no maze", "it needs rows of symbols, or of cells");
  std::ranges::stable_sort(mazes, std::greater{}, [](const auto& maze) { return maze.first; });
  if (mazes.size() > 1 && 4 * mazes[1].first > mazes[0].first && mazes[1].first > 8)
    reading.report.fail({}, "this JSON holds several grids", "a file can hold only one maze");
  const JsonValue maze = mazes[0].second;
  if (!maze.is(JsonPart::array) || !holds_cells(maze.items()))
    return read_json_rows(reading, maze, sheet);
  require_no_legend(reading.legend, reading.report);
  return read_json_cells(reading, maze, sheet.remarks());
}

}  // namespace maze::detail
