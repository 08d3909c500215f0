// Random mazes in random legends and layouts give the same maze or a refusal, never another maze.
#include <rapidcheck.h>

#include <sstream>

#include "base/bits.hpp"
#include "base/disjoint_sets.hpp"
#include "maze/geometry.hpp"
#include "maze/plan.hpp"
#include "maze/text.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using TileTexts = std::vector<std::vector<std::string>>;

/// Cells with an outer wall or without, joined into a tree that may have some loops.
Grid arbitrary_maze() {
  // Rows of more than sixteen tiles are looked up in batches.
  const int width = *rc::gen::element(3, 4, 5, 6, 7, 8, 9, 18);
  const Size cells{width, *rc::gen::inRange(3, width > 8 ? 5 : 9)};
  const int rim = *rc::gen::element(1, 0);
  const Size size{2 * cells.width - 1 + 2 * rim, 2 * cells.height - 1 + 2 * rim};
  const auto tile_of = [&](Position cell) {
    return Position{2 * cell.row + rim, 2 * cell.column + rim};
  };
  const auto count = static_cast<Place>(area(cells));
  const auto walls = *rc::gen::container<std::vector<Place>>(
      4 * count, rc::gen::resize(100, rc::gen::inRange<Place>(0, 2 * count)));
  int loops = *rc::gen::inRange(0, 3);

  detail::Bits open(area(size));
  detail::DisjointSets parts(count);
  for (Place step = 0; step < walls.size() + 2 * count; ++step) {
    // After the random walls come all of them in turn, so that every cell is joined.
    const Place wall = step < walls.size() ? walls[step] : step - static_cast<Place>(walls.size());
    const Position cell = position_in(cells, wall / 2);
    const Direction side = wall % 2 == 0 ? Direction::east : Direction::south;
    open.set(place_in(size, tile_of(cell)));
    if (contains(cells, cell + side) &&
        (parts.join(wall / 2, place_in(cells, cell + side)) || loops-- > 0))
      open.set(place_in(size, tile_of(cell) + side));
  }
  const Place start = *rc::gen::inRange<Place>(0, count);
  const Place goal = (start + *rc::gen::inRange<Place>(1, count)) % count;
  const auto end = [&](Place cell) { return place_in(size, tile_of(position_in(cells, cell))); };
  return {size, std::move(open).take(), {{end(start)}, {end(goal)}}};
}

struct Spelling {
  std::string wall;
  std::string open;
  std::string start;
  std::string goal;
};

TileTexts spelt(const Grid& grid, const Spelling& spelling) {
  TileTexts rows(static_cast<std::size_t>(grid.rows()));
  for (Place tile = 0; tile < grid.place_count(); ++tile) {
    std::string text = grid.is_open(tile) ? spelling.open : spelling.wall;
    if (grid.is_goal(tile)) text = spelling.goal;
    if (tile == grid.ends().starts[0]) text = spelling.start;
    rows[static_cast<std::size_t>(grid.position(tile).row)].push_back(text);
  }
  return rows;
}

/// The texts before the rows, before a row, around a tile, between tiles, after a row, between
/// rows and after them all.
const std::vector<std::array<std::string, 7>> grid_layouts{
    {"", "", "", "", "", "\n", "\n"},
    {"My maze\r\n", "", "", "", "", "\r\n", "\r\n\x1A"},
    {"# A maze\n\n```\n", "", "", " ", "", "\n", "\n```\n"},
    {"\xEF\xBB\xBF", "", "", ",", "", "\r\n", "\r\n"},
    {"", "", "\"", ";", "", "\n", "\n\nMade by hand\n"},
    {"40 50\n", "", "", "\t", "", "\n", ""},
    {"maze = [\n", "  [", "'", ", ", "]", ",\n", ",\n]\n"},
    {"const char* rows[] = {", "\"", "", "", "\"", ", // a row\n", "};\n"},
    {"{\"rows\": [", "[", "\"", ",", "]", ",", "]}"},
};

std::string laid_out(const TileTexts& rows, const std::array<std::string, 7>& layout) {
  const auto& [head, before, quote, between, after, between_rows, tail] = layout;
  std::string text = head;
  for (const auto& row : rows) {
    text += concat(&row == rows.data() ? "" : between_rows, before);
    for (const std::string& tile : row)
      text += concat(&tile == row.data() ? "" : between, quote, tile, quote);
    text += after;
  }
  return text + tail;
}

std::string arbitrary_text(const Grid& grid, const Spelling& spelling) {
  return laid_out(spelt(grid, spelling), *rc::gen::elementOf(grid_layouts));
}

Spelling arbitrary_spelling() {
  const std::vector<std::string> either{"0", "1", "X", "O",  "*",  "-",
                                        "o", "+", "q", "⬛", "⬜", "🌲"};
  const std::string wall = *rc::gen::oneOf(rc::gen::element<std::string>("#", "%", "█", "🧱"),
                                           rc::gen::elementOf(either));
  const std::string open = *rc::gen::distinctFrom(
      rc::gen::oneOf(rc::gen::element<std::string>(".", " "), rc::gen::elementOf(either)), wall);
  return {wall, open, *rc::gen::element<std::string>("S", "s", "A", "2", "?", "🐭"),
          *rc::gen::element<std::string>("E", "G", "B", "3", "$", "🏁")};
}

/// Blanks at the edge may be a margin, and not the outermost paths.
bool has_blank_edge(const Grid& grid, const Spelling& spelling) {
  return spelling.open == " " && has_open_edge(grid);
}

/// The maze, or nothing for a refusal. Locating the tiles rules out the fast path, so it is read
/// both ways.
std::optional<Layout> read_both_ways(const std::string& text, const Legend& legend = {}) {
  const auto read = [&](bool locate) -> std::optional<Layout> {
    std::istringstream in(text);
    try {
      return read_document(in, "m", {.locate = locate, .legend = legend}).layout;
    } catch (const Error&) {
      return std::nullopt;
    }
  };
  std::optional<Layout> layout = read(false);
  RC_ASSERT(static_cast<bool>(layout == read(true)));
  return layout;
}

TEST(Legends, UnaidedGiveTheSameMazeOrARefusal) {
  std::size_t read = 0;
  EXPECT_TRUE(rc::check([&read] {
    const Grid grid = arbitrary_maze();
    const Spelling spelling = arbitrary_spelling();
    RC_PRE(!has_blank_edge(grid, spelling));
    const std::string text = arbitrary_text(grid, spelling);
    RC_LOG() << text;
    const auto layout = read_both_ways(text);
    if (!layout) return;
    ++read;
    RC_ASSERT(*layout == Layout(grid));
  }));
  EXPECT_GT(read, 10);
}

TEST(Legends, WithTerrainAndTitlesGiveTheSameMazeOrOfferIt) {
  std::size_t cases = 0;
  std::size_t read = 0;
  std::size_t offered = 0;
  EXPECT_TRUE(rc::check([&] {
    const Grid grid = arbitrary_maze();
    Spelling spelling = arbitrary_spelling();
    RC_PRE(!has_blank_edge(grid, spelling));
    std::tie(spelling.start, spelling.goal) = std::pair("S", "E");
    TileTexts rows = spelt(grid, spelling);
    const auto terrain = *rc::gen::element<std::string>("", "", "F", "B", "G", "A", "~", "^");
    for (int tiles = terrain.empty() ? 0 : *rc::gen::inRange(1, 6); tiles > 0; --tiles) {
      const Position at =
          grid.position(*rc::gen::inRange<Place>(0, static_cast<Place>(grid.place_count())));
      std::string& tile =
          rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)];
      if (tile == spelling.open) tile = terrain;
    }
    const std::string title = *rc::gen::element<std::string>(
        "", "Level 1: The Cave\n", concat("'", spelling.wall, "' = wall\n"),
        concat("'", spelling.wall, "' = Wand\n"), concat("'", spelling.wall, "' = seinä\n"));
    const std::string text = title + laid_out(rows, grid_layouts[*rc::gen::element(0U, 4U, 6U)]);
    RC_LOG() << text;
    ++cases;
    if (const auto layout = read_both_ways(text)) {
      RC_ASSERT(*layout == Layout(grid));
      ++read;
    }
    offered += std::ranges::any_of(
                   readings_of(text),
                   [&](const Reading& reading) {
                     return document_of(text, with_reading({.need_ends = false}, reading)).layout ==
                            Layout(grid);
                   })
                   ? 1U
                   : 0U;
  }));
  std::cout << "Of " << cases << ", " << read << " are read and " << offered << " are offered\n";
  EXPECT_GE(100 * (read + offered), 90 * cases);
}

TEST(Legends, GivenOnesGiveTheSameMaze) {
  EXPECT_TRUE(rc::check([] {
    const Grid grid = arbitrary_maze();
    const Spelling spelling = arbitrary_spelling();
    RC_PRE(!has_blank_edge(grid, spelling));
    const std::string text = arbitrary_text(grid, spelling);
    RC_LOG() << text;
    const auto layout = read_both_ways(text, {spelling.wall, spelling.start, spelling.goal});
    RC_ASSERT(static_cast<bool>(layout == Layout(grid)));
  }));
}

}  // namespace
}  // namespace maze::test
