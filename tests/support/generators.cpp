#include "support/generators.hpp"

#include <algorithm>
#include <numeric>

#include "base/bits.hpp"
#include "maze/geometry.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

rc::Gen<unsigned> number_below(std::size_t bound) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0U, static_cast<unsigned>(bound)));
}

Ends any_ends(const std::vector<Place>& places) {
  Ends ends;
  for (auto* list : {&ends.starts, &ends.goals}) {
    for (int count = any_number(1, 3); count > 0; --count) list->push_back(any_of(places));
  }
  return ends;
}

}  // namespace

void for_all_cases(const std::function<void()>& property) {
  EXPECT_TRUE(rc::check([&property] { property(); }));
}

int any_number(int least, int most) {
  return least + static_cast<int>(*number_below(static_cast<unsigned>(most - least + 1)));
}

std::vector<unsigned> any_numbers(std::size_t count, std::size_t bound) {
  return *rc::gen::container<std::vector<unsigned>>(count, number_below(bound));
}

std::vector<unsigned> any_list(std::size_t bound) {
  return *rc::gen::container<std::vector<unsigned>>(number_below(bound));
}

Grid any_grid(Size size, int wall_percent) {
  // A number for each tile would make large grids slow to draw, so each one settles four.
  const std::vector<unsigned> draws = any_numbers(area(size) / 4 + 1, 100'000'000);
  detail::Bits open;
  std::vector<Place> places;
  for (unsigned place = 0, digits = 0; place < area(size); ++place, digits /= 100) {
    if (place % 4 == 0) digits = draws[place / 4];
    open.push_back(place == 0 || static_cast<int>(digits % 100) < 100 - wall_percent);
    if (open[place]) places.push_back(place);
  }
  Grid grid(size, std::move(open).take(), any_ends(places));
  if (grid.place_count() <= 400) RC_LOG() << text_of(grid.with_ends({}), Format::blocks);
  return grid;
}

Graph any_graph(int most_rooms) {
  const auto rooms = static_cast<Place>(any_number(1, most_rooms));
  const std::vector<unsigned> ranks = any_numbers(rooms, rooms);
  const std::vector<unsigned> passages =
      any_numbers(4 * std::size_t{rooms}, 2 * std::size_t{rooms});
  const std::vector<unsigned> jumps = any_numbers(rooms, 3 * std::size_t{rooms});
  std::vector<Place> order(rooms);
  std::iota(order.begin(), order.end(), 0U);
  std::stable_sort(order.begin(), order.end(),
                   [&ranks](Place a, Place b) { return ranks[a] < ranks[b]; });

  std::vector<Links> links(rooms);
  std::vector<std::string> names;
  for (Place room = 0; room < rooms; ++room) {
    names.push_back("Raum_" + std::to_string(room * 7919));
    for (std::size_t way = 0; way < 4; ++way) {
      if (const unsigned to = passages[4 * room + way]; to >= rooms)
        links[room].passages[way] = to - rooms;
    }
    // Jumps only go back in `order`, so they chain but form no ring.
    if (room > 0 && jumps[room] >= 2 * rooms) links[order[room]].jump = order[jumps[room] % room];
  }
  Graph graph(links, names, any_ends(order));
  RC_LOG() << text_of(graph, Format::rooms, Loss::names_and_ends);
  return graph;
}

Layout any_maze() { return any_flag() ? Layout(any_graph(30)) : any_grid(any_size({12, 12}), 30); }

}  // namespace maze::test
