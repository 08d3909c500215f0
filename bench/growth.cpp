// Work that must cost about ten times as much for ten times the input.
#include <sstream>

#include "bench.hpp"
#include "maze/answer.hpp"
#include "maze/format.hpp"
#include "maze/maze_game.hpp"
#include "maze/sight.hpp"

namespace maze::bench {
namespace {

constexpr double about_ten = 15;

/// Registers a job at a size and at ten times that.
void add_growing(const std::string& label, const std::string& job, std::size_t size,
                 const std::function<Work(std::size_t)>& prepare) {
  add("growth/" + job + "/small", "ours", [=] { return prepare(size); });
  add("growth/" + job + "/large", "ours", [=] { return prepare(10 * size); });
  compare({label + ": ten times the input", "growth/" + job + "/large/ours",
           "growth/" + job + "/small/ours", about_ten, Ratio::Wanted::at_most});
}

/// One row of tiles, from a start to a goal.
Grid corridor(std::size_t moves) {
  return {{static_cast<int>(moves + 1), 1},
          std::vector<std::uint64_t>(moves / 64 + 1, ~std::uint64_t{0}),
          {{0}, {static_cast<Place>(moves)}}};
}

Work undo_in_fog(std::size_t moves) {
  return [moves] {
    Session session({corridor(moves + 1), {.fog = true}});
    for (std::size_t made = 0; made < moves; ++made) session.move(0, Direction::east);
    std::size_t seen = 0;
    while (session.undo()) seen += Sight(session).has_seen(0) ? 1U : 0U;
    return seen;
  };
}

Work bot_in_line_mode(std::size_t moves) {
  return [moves] {
    std::istringstream in;
    std::ostringstream out;
    MazeGame({corridor(moves)}, {.bots = {{0, Bot::perfect}}}, {.keep_history = false},
             {in, out, out})
        .start_game();
    return out.view().size();
  };
}

Work counted_moves(std::size_t count) {
  return [count] {
    std::istringstream in(std::to_string(count) + " East");
    return check_answer(in, "", corridor(3), {}).players[0].moves;
  };
}

/// 3,000 pairs of cells in a maze of 300x300 cells, as tiles or as rooms.
Work cell_pairs(Format format) {
  constexpr int side = 300;
  const Layout layout = convert(generate({.size = Size{side, side}}).layout, format).layout;
  const auto place = [&layout](int cell) {
    const Grid* grid = layout.grid();
    return grid == nullptr ? static_cast<Place>(cell)
                           : grid->place({cell / side * 2 + 1, cell % side * 2 + 1});
  };
  std::vector<PlacePair> pairs(3000);
  for (int i = 0; PlacePair & pair : pairs) {
    pair = {place(i * 7919 % (side * side)), place(i * 104'729 % (side * side))};
    ++i;
  }
  return [layout, pairs] {
    std::size_t moves = 0;
    for (const auto length : route_lengths(layout, pairs)) moves += length.value();
    return layout.grid() != nullptr ? moves / 2 : moves;
  };
}

}  // namespace

void register_growth() {
  add_growing("Undo in fog", "undo", 10'000, undo_in_fog);
  add_growing("A bot in line mode", "bot", 10'000, bot_in_line_mode);

  for (const std::size_t count : {9U, 19'999'999U})
    add("growth/count", std::to_string(count), [count] { return counted_moves(count); });
  compare({"Memory to check '19999999 East', against '9 East'", "growth/count/19999999",
           "growth/count/9", 1.1, Ratio::Wanted::at_most, Ratio::Of::memory});

  for (const Format format : {Format::tiles, Format::lines})
    add("growth/pairs", std::string(name_of(format)), [format] { return cell_pairs(format); });
  compare({"3,000 pairs in cells, against the same in tiles", "growth/pairs/lines",
           "growth/pairs/tiles", 2, Ratio::Wanted::at_most});
}

}  // namespace maze::bench
