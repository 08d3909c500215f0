#include "maze/plan.hpp"

#include <utility>

#include "base/bits.hpp"
#include "maze/diagnostic.hpp"
#include "maze/geometry.hpp"
#include "model/form.hpp"
#include "model/names.hpp"

namespace maze {

using namespace detail;

namespace {

/// Empty unless every name is a square of a board.
std::vector<Position> by_board_names(const Graph& graph) {
  std::vector<Position> positions;
  for (Place room = 0; room < graph.place_count(); ++room) {
    const auto square = parse_square(graph.name(room));
    if (!square) return {};
    positions.push_back({-square->rank, square->file});
  }
  return positions;
}

std::vector<Position> by_directions(const Graph& graph) {
  // A one-way passage fixes its two rooms from either side.
  std::vector<Links> around(graph.place_count());
  for (Place room = 0; room < graph.place_count(); ++room) {
    for (const Direction direction : directions) {
      const Place to = graph.neighbour(room, direction);
      if (to == no_place || to == room) continue;
      around[room].passages[index_of(direction)] = to;
      around[to].passages[index_of(opposite(direction))] = room;
    }
  }

  std::vector<Position> positions(graph.place_count());
  Bits placed(graph.place_count());
  int free_column = 0;  // parts that no passage joins stand side by side
  for (Place first = 0; first < graph.place_count(); ++first) {
    if (!placed.claim(first)) continue;
    std::vector<Place> part{first};
    Bounds bounds;
    for (std::size_t next = 0; next < part.size(); ++next) {
      const Place room = part[next];
      bounds.include(positions[room]);
      for (const Direction direction : directions) {
        const Place to = around[room].passages[index_of(direction)];
        if (to == no_place || !placed.claim(to)) continue;
        positions[to] = positions[room] + direction;
        part.push_back(to);
      }
    }
    for (const Place room : part) {
      positions[room] = bounds.relative(positions[room]);
      positions[room].column += free_column;
    }
    free_column += bounds.size().width;
  }
  return positions;
}

}  // namespace

std::optional<Plan> Plan::of(const Layout& layout) {
  if (const Grid* grid = layout.grid()) return Plan(layout, grid->size());
  if (layout.shape() != nullptr) return std::nullopt;
  const Graph& graph = *layout.graph();
  if (const auto cells = graph.cells()) return Plan(layout, *cells);
  // Real files have the odd passage that leads astray; it does not spoil the board.
  auto plan = framed(graph, by_board_names(graph));
  if (plan && plan->straight_share() >= 0.8) return plan;
  plan = framed(graph, by_directions(graph));
  if (!plan || plan->straight_share() < 1) return std::nullopt;
  plan->follows_names_ = false;
  return plan;
}

/// Moves the positions up against the top left. Gives nothing if two rooms share a square, or if
/// the rooms are strewn so thinly that the plan would be nearly all gaps.
std::optional<Plan> Plan::framed(const Graph& graph, std::vector<Position> positions) {
  Bounds bounds;
  for (const Position at : positions) bounds.include(at);
  if (bounds.empty() || area(bounds.size()) > 16 * positions.size() + 4096) return std::nullopt;
  Plan plan(graph, bounds.size());
  plan.places_.assign(area(plan.size_), no_place);
  for (Place room = 0; room < positions.size(); ++room) {
    positions[room] = bounds.relative(positions[room]);
    if (std::exchange(plan.places_[place_in(plan.size_, positions[room])], room) != no_place)
      return std::nullopt;
  }
  plan.positions_ = std::move(positions);
  return plan;
}

/// Of the passages between different rooms.
double Plan::straight_share() const {
  std::size_t passages = 0;
  std::size_t straight = 0;
  const Graph& graph = *layout_.graph();
  for (Place room = 0; room < graph.place_count(); ++room) {
    for (const Direction direction : directions) {
      const Place to = graph.neighbour(room, direction);
      if (to == no_place || to == room) continue;
      ++passages;
      if (is_straight(room, direction)) ++straight;
    }
  }
  return passages == 0 ? 1 : static_cast<double>(straight) / static_cast<double>(passages);
}

bool Plan::is_straight(Place from, Direction direction) const {
  const Place to = layout_.neighbour(from, direction);
  return to != no_place && to == place_at(position(from) + direction);
}

std::size_t Plan::odd_passages() const {
  const Graph* graph = layout_.graph();
  std::size_t count = 0;
  for (Place room = 0; room < positions_.size(); ++room) {
    for (const Direction direction : directions) {
      const Place to = graph->neighbour(room, direction);
      if (to == no_place) continue;
      if (!is_straight(room, direction) || graph->neighbour(to, opposite(direction)) != room)
        ++count;
    }
  }
  return count;
}

Grid Plan::tiles() const {
  if (const Grid* grid = layout_.grid()) return *grid;
  const Size size = lattice_size(size_);
  if (area(size) > limits::tiles) throw Error(too_many_tiles());
  Bits open(area(size));
  for (Place room = 0, rooms = static_cast<Place>(layout_.place_count()); room < rooms; ++room) {
    const Position tile = tile_of(room);
    open.set(place_in(size, tile));
    for (const Direction direction : directions) {
      if (is_straight(room, direction)) open.set(place_in(size, tile + direction));
    }
  }
  Ends ends = layout_.ends();
  for (auto* places : {&ends.starts, &ends.goals}) {
    for (Place& end : *places) end = place_in(size, tile_of(end));
  }
  return {size, std::move(open).take(), std::move(ends)};
}

std::optional<Size> lattice_cells(const Grid& grid) {
  if (grid.rows() < 3 || grid.columns() < 3 || grid.rows() % 2 == 0 || grid.columns() % 2 == 0)
    return std::nullopt;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = row % 2; column < grid.columns(); column += 2) {
      if (grid.is_open(grid.place({row, column})) != (row % 2 == 1)) return std::nullopt;
    }
  }
  return Size{grid.columns() / 2, grid.rows() / 2};
}

bool has_open_edge(const Grid& grid) {
  for (int row = 0; row < grid.rows(); ++row) {
    const int step = row == 0 || row == grid.rows() - 1 ? 1 : std::max(1, grid.columns() - 1);
    for (int column = 0; column < grid.columns(); column += step) {
      if (grid.is_open(Position{row, column})) return true;
    }
  }
  return false;
}

}  // namespace maze
