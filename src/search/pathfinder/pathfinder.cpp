#include "maze/pathfinder.hpp"

#include "search/pathfinder/flow_field.hpp"
#include "search/pathfinder/router.hpp"

namespace maze {

using namespace detail;

struct detail::PathScratch {
  Router router;
  FieldSpread field;
  Path path;
};

Route Path::route() const {
  Route moves;
  moves.reserve(tiles.size());
  for (std::size_t i = 1; i < tiles.size(); ++i) {
    moves.push_back(*std::ranges::find_if(
        compass_points, [&](Direction way) { return tiles[i - 1] + way == tiles[i]; }));
  }
  return moves;
}

SearchMemory::SearchMemory() : scratch_(std::make_unique<PathScratch>()) {}
SearchMemory::SearchMemory(SearchMemory&& other) noexcept = default;
SearchMemory& SearchMemory::operator=(SearchMemory&& other) noexcept = default;
SearchMemory::~SearchMemory() = default;

Pathfinder::Pathfinder(const Grid& grid, Ways ways)
    : map_(std::make_unique<PathMap>(Terrain(BitRows(grid), ways))) {}
Pathfinder::Pathfinder(Size size, const TileCost& cost_of, Ways ways)
    : map_(std::make_unique<PathMap>(Terrain(size, cost_of, ways))) {}
Pathfinder::Pathfinder(const Pathfinder& other) : map_(std::make_unique<PathMap>(*other.map_)) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Pathfinder& Pathfinder::operator=(Pathfinder other) noexcept {
  map_.swap(other.map_);
  return *this;
}

Size Pathfinder::size() const { return map_->terrain().size(); }
Ways Pathfinder::ways() const { return map_->terrain().ways(); }
bool Pathfinder::is_open(Position at) const { return map_->terrain().is_open(at); }
std::optional<double> Pathfinder::cost(Position at) const {
  return map_->terrain().cost_if_open(at);
}

void Pathfinder::open(Position at) { map_->set_open(at, true); }
void Pathfinder::close(Position at) { map_->set_open(at, false); }
void Pathfinder::set_cost(Position at, double cost) { map_->set_cost(at, cost); }

void Pathfinder::prepare() { map_->prepare(); }

void Pathfinder::prepare_for(std::size_t queries) {
  if (!map_->is_prepared() && Router().would_index_pay(*map_, queries)) prepare();
}

bool Pathfinder::connected(Position from, Position to) const { return map_->connected(from, to); }

const Path& Pathfinder::find(Position from, Position to, SearchMemory& memory) const {
  return find_nearest(from, {&to, 1}, memory);
}

const Path& Pathfinder::find_nearest(Position from, std::span<const Position> goals,
                                     SearchMemory& memory) const {
  Path& path = memory.scratch_->path;
  const auto length = memory.scratch_->router.find(*map_, from, goals, path.tiles);
  path.cost = length ? std::optional(length->cost) : std::nullopt;
  const std::vector<Position>& tiles = path.tiles;
  path.turns.clear();
  path.turns.reserve(tiles.capacity());
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (i == 0 || i + 1 == tiles.size() ||
        Heading::toward(tiles[i - 1], tiles[i]).after(tiles[i]) != tiles[i + 1])
      path.turns.push_back(tiles[i]);
  }
  return path;
}

std::optional<PathLength> Pathfinder::measure(Position from, Position to,
                                              SearchMemory& memory) const {
  return memory.scratch_->router.measure(*map_, from, to);
}

const FlowField& Pathfinder::flow_to(std::span<const Position> goals, SearchMemory& memory) const {
  return memory.scratch_->field.spread(map_->terrain(), goals);
}

}  // namespace maze
