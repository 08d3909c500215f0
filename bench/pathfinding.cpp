#include <cmath>
#include <memory>

#include "astar.hpp"
#include "bench.hpp"

namespace maze::bench {
namespace {

constexpr int map_side = 512;
constexpr std::size_t queries = 100;

using MakeGrid = std::function<Grid()>;

/// The sum of the costs, each to a thousandth, from `cost(from, to)`.
std::size_t answer_all(const Grid& grid, const std::vector<PlacePair>& pairs, auto&& cost) {
  std::size_t total = 0;
  for (const auto [from, to] : pairs)
    total +=
        static_cast<std::size_t>(std::lround(1000 * cost(grid.position(from), grid.position(to))));
  return total;
}

/// Both begin from the grid, and make their own form of it and their memory.
void add_unprepared(const std::string& name, const MakeGrid& make) {
  const std::string job = "paths/unprepared/" + name;
  add(job, "plain", [make]() -> Work {
    const Grid grid = make();
    return [grid, pairs = connected_pairs(grid, queries)] {
      PlainAStar search(grid.size(), [&grid](Position at) { return grid.is_open(at); });
      return answer_all(grid, pairs,
                        [&](Position from, Position to) { return *search.cost(from, to); });
    };
  });
  add(job, "ours", [make]() -> Work {
    const Grid grid = make();
    return [grid, pairs = connected_pairs(grid, queries)] {
      const Pathfinder map(grid, Ways::eight);
      SearchMemory memory;
      return answer_all(grid, pairs, [&](Position from, Position to) {
        return *map.find(from, to, memory).cost;
      });
    };
  });
  compare({"100 routes with no index, " + name + ": A* / ours", job + "/plain", job + "/ours", 1});
}

void add_index_size(const std::string& name, const MakeGrid& make) {
  const std::string job = "paths/index/" + name;
  add(job, "ours", [make]() -> Work {
    return [grid = make()] {
      std::size_t open = 0;
      for (Place tile = 0; tile < grid.place_count(); ++tile) open += grid.is_open(tile) ? 1U : 0U;
      Pathfinder map(grid, Ways::eight);
      const std::size_t before = heap_in_use();
      map.prepare();
      return (heap_in_use() - before + open - 1) / open;
    };
  });
  compare({"Bytes of index for each open tile, " + name, job + "/ours", "", 100,
           Ratio::Wanted::at_most, Ratio::Of::checksum});
}

/// Routes that the memory has not met, after one that it has: with no index, and with one.
/// One `Path` with room for any route is recycled, as in docs/pathfinding.md.
void add_warm_allocations(const std::string& name, const MakeGrid& make) {
  const std::string job = "paths/warm/" + name;
  add(job, "ours", [make]() -> Work {
    return [grid = make()] {
      const std::vector<PlacePair> pairs = connected_pairs(grid, queries);
      Pathfinder map(grid, Ways::eight);
      SearchMemory memory;
      Path path;
      path.tiles.reserve(grid.place_count());
      path.turns.reserve(grid.place_count());
      const auto cost = [&](Position from, Position to) {
        path = map.find(from, to, memory, std::move(path));
        return *path.cost;
      };
      const auto allocations_for_all = [&] {
        answer_all(grid, {pairs.front()}, cost);
        const std::size_t before = heap_allocations();
        answer_all(grid, pairs, cost);
        return heap_allocations() - before;
      };
      const std::size_t unprepared = allocations_for_all();
      map.prepare();
      return unprepared + allocations_for_all();
    };
  });
  compare({"Allocations in 200 routes once warm, " + name, job + "/ours", "", 0,
           Ratio::Wanted::at_most, Ratio::Of::checksum});
}

/// Where a door is: in the middle of the route that is asked for, or anywhere.
enum class Door : std::uint8_t { in_the_way, anywhere };

/// For each pair, a door is shut and opened by `toggle(map, door, open)`, with a query after each.
Work toggling(const Grid& grid, Door where, auto toggle) {
  auto map = std::make_shared<Pathfinder>(grid, Ways::eight);
  auto memory = std::make_shared<SearchMemory>();
  map->prepare();
  const std::vector<PlacePair> pairs = connected_pairs(grid, 4);
  std::vector<Position> doors;
  doors.reserve(pairs.size());
  for (const auto [from, to] : pairs) {
    const Path path = map->find(grid.position(from), grid.position(to), *memory);
    doors.push_back(path.tiles[path.tiles.size() / 2]);
  }
  if (where == Door::anywhere)
    doors.assign(doors.size(), grid.position(connected_pairs(grid, 5).back().to));
  return [=] {
    auto door = doors.begin();
    return answer_all(grid, pairs, [&](Position from, Position to) {
      double total = 0;
      for (const bool open : {false, true}) {
        toggle(*map, *door, open);
        total += map->find(from, to, *memory).cost.value_or(0);
      }
      ++door;
      return total;
    });
  };
}

void add_door(const std::string& name, const MakeGrid& make, Door where) {
  const std::string place = where == Door::anywhere ? "anywhere" : "in the way";
  const std::string job = "paths/door " + place + '/' + name;
  add(job, "rebuilt", [=] {
    const Grid grid = make();
    return toggling(grid, where, [grid](Pathfinder& map, Position door, bool open) {
      std::vector<std::uint64_t> words(grid.words().begin(), grid.words().end());
      if (!open) words[grid.place(door) / 64] ^= std::uint64_t{1} << (grid.place(door) % 64);
      map = Pathfinder(Grid(grid.size(), std::move(words)), Ways::eight);
      map.prepare();
    });
  });
  add(job, "edited", [=] {
    return toggling(make(), where, [](Pathfinder& map, Position door, bool open) {
      open ? map.open(door) : map.close(door);
    });
  });
  compare({"A door " + place + ", " + name + ": rebuilt / edited", job + "/rebuilt",
           job + "/edited", 20});
}

}  // namespace

void register_pathfinding() {
  const std::vector<std::pair<std::string, MakeGrid>> maps{
      {"rooms", [] { return rooms(map_side, 16); }},
      {"maze", [] { return carved(Algorithm::kruskal, map_side + 1, 100); }},
      {"wide maze", [] { return enlarged(carved(Algorithm::backtracker, map_side / 8 + 1), 8); }},
      {"caves", [] { return field(map_side, 30, 8); }},
      {"1% walls", [] { return field(map_side, 1); }},
      {"10% walls", [] { return field(map_side, 10); }},
      {"25% walls", [] { return field(map_side, 25); }},
  };
  for (const auto& [name, make] : maps) add_unprepared(name, make);
  add_unprepared("no walls", [] { return field(map_side, 0); });
  for (const auto& [name, make] : maps) add_index_size(name, make);
  for (const auto& [name, make] : maps) add_warm_allocations(name, make);
  for (const Door where : {Door::anywhere, Door::in_the_way}) {
    for (const auto& [name, make] : maps) add_door(name, make, where);
  }
}

}  // namespace maze::bench
