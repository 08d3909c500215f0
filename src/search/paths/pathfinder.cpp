#include "maze/pathfinder.hpp"

#include <numbers>

#include "search/paths/cost_search.hpp"
#include "search/paths/flow_field.hpp"
#include "search/paths/regions.hpp"

namespace maze {

using namespace detail;

struct detail::PathMap {
  explicit PathMap(Terrain tiles) : terrain(std::move(tiles)), regions(terrain.rows()) {}

  Terrain terrain;
  Regions regions;
};

struct detail::PathScratch {
  CostSearch by_cost;
  FieldSpread field;
  std::vector<Position> goals;
  Path path;
};

namespace {

Direction direction_between(Position from, Position to) {
  return *std::ranges::find_if(compass_points, [&](Direction way) { return from + way == to; });
}

}  // namespace

Route Path::route() const {
  Route moves;
  moves.reserve(tiles.size());
  for (std::size_t i = 1; i < tiles.size(); ++i)
    moves.push_back(direction_between(tiles[i - 1], tiles[i]));
  return moves;
}

SearchMemory::SearchMemory() : scratch_(std::make_unique<PathScratch>()) {}
SearchMemory::SearchMemory(SearchMemory&& other) noexcept = default;
SearchMemory& SearchMemory::operator=(SearchMemory&& other) noexcept = default;
SearchMemory::~SearchMemory() = default;

Pathfinder::Pathfinder(const Grid& grid, Ways ways)
    : map_(std::make_unique<PathMap>(Terrain(grid, ways))) {}
Pathfinder::Pathfinder(Size size, const TileCost& cost_of, Ways ways)
    : map_(std::make_unique<PathMap>(Terrain(size, cost_of, ways))) {}
Pathfinder::Pathfinder(const Pathfinder& other) : map_(std::make_unique<PathMap>(*other.map_)) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Pathfinder& Pathfinder::operator=(Pathfinder other) noexcept {
  map_.swap(other.map_);
  return *this;
}

Size Pathfinder::size() const { return map_->terrain.size(); }
Ways Pathfinder::ways() const { return map_->terrain.ways(); }
bool Pathfinder::is_open(Position at) const { return map_->terrain.is_open(at); }

std::optional<double> Pathfinder::cost(Position at) const {
  return is_open(at) ? std::optional(map_->terrain.cost(at)) : std::nullopt;
}

void Pathfinder::open(Position at) {
  map_->terrain.set_open(at, true);
  map_->regions.update(map_->terrain.rows(), at);
}

void Pathfinder::close(Position at) {
  map_->terrain.set_open(at, false);
  map_->regions.update(map_->terrain.rows(), at);
}

void Pathfinder::set_cost(Position at, double cost) { map_->terrain.set_cost(at, cost); }

void Pathfinder::prepare() {}
void Pathfinder::prepare_for(std::size_t /*queries*/) {}

bool Pathfinder::connected(Position from, Position to) const {
  return is_open(from) && is_open(to) && map_->regions.connected(map_->terrain.rows(), from, to);
}

const Path& Pathfinder::find(Position from, Position to, SearchMemory& memory) const {
  return find_nearest(from, {&to, 1}, memory);
}

const Path& Pathfinder::find_nearest(Position from, std::span<const Position> goals,
                                     SearchMemory& memory) const {
  PathScratch& scratch = *memory.scratch_;
  scratch.goals.assign(goals.begin(), goals.end());
  std::erase_if(scratch.goals, [&](Position goal) { return !connected(from, goal); });
  Path& path = scratch.path;
  path.cost.reset();
  path.tiles.clear();
  path.turns.clear();
  if (scratch.goals.empty()) return path;
  scratch.by_cost.find(map_->terrain, from, scratch.goals, path.tiles);
  path.cost = 0;
  path.turns.push_back(from);
  for (std::size_t i = 1; i < path.tiles.size(); ++i) {
    const Direction way = direction_between(path.tiles[i - 1], path.tiles[i]);
    *path.cost += *cost(path.tiles[i]) * (is_diagonal(way) ? std::numbers::sqrt2 : 1);
    if (i + 1 == path.tiles.size() || path.tiles[i] + way != path.tiles[i + 1])
      path.turns.push_back(path.tiles[i]);
  }
  return path;
}

std::optional<PathLength> Pathfinder::measure(Position from, Position to,
                                              SearchMemory& memory) const {
  const Path& path = find(from, to, memory);
  if (!path) return std::nullopt;
  return PathLength{*path.cost, path.tiles.size() - 1};
}

const FlowField& Pathfinder::flow_to(std::span<const Position> goals, SearchMemory& memory) const {
  return memory.scratch_->field.spread(map_->terrain, goals);
}

}  // namespace maze
