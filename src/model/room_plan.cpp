#include "model/room_plan.hpp"

#include "base/bits.hpp"
#include "model/geometry.hpp"
#include "model/limit_messages.hpp"
#include "model/names.hpp"
#include "maze/diagnostic.hpp"

namespace maze::detail {
namespace {

/// Moves the positions up against the top left. Gives nothing if two rooms share a square, or if
/// the rooms are strewn so thinly that the plan would be nearly all gaps.
std::optional<RoomPlan> framed(std::vector<Position> positions, bool from_names) {
  Bounds bounds;
  for (const Position at : positions) bounds.include(at);
  const Size size = bounds.size();
  if (area(size) > 16 * positions.size() + 4096) return std::nullopt;
  Bits taken(area(size));
  for (Position& at : positions) {
    at = bounds.relative(at);
    if (!taken.claim(place_in(size, at))) return std::nullopt;
  }
  return RoomPlan{size, std::move(positions), from_names};
}

/// The share of passages between different rooms that are straight.
double straight_share(const Graph& graph, const RoomPlan& plan) {
  std::size_t passages = 0;
  std::size_t straight = 0;
  for (Place room = 0; room < graph.place_count(); ++room) {
    for (const Direction direction : directions) {
      const Place to = graph.neighbour(room, direction);
      if (to == no_place || to == room) continue;
      ++passages;
      if (is_straight(graph, plan, room, direction)) ++straight;
    }
  }
  return passages == 0 ? 1 : static_cast<double>(straight) / static_cast<double>(passages);
}

std::optional<RoomPlan> by_board_names(const Graph& graph) {
  std::vector<Position> positions;
  for (Place room = 0; room < graph.place_count(); ++room) {
    const auto square = parse_square(graph.name(room));
    if (!square) return std::nullopt;
    positions.push_back({-square->rank, square->file});
  }
  // Real files have the odd passage that leads astray; it does not spoil the board.
  auto plan = framed(std::move(positions), true);
  return plan && straight_share(graph, *plan) >= 0.8 ? plan : std::nullopt;
}

std::optional<RoomPlan> by_directions(const Graph& graph) {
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
  auto plan = framed(std::move(positions), false);
  return plan && straight_share(graph, *plan) >= 1 ? plan : std::nullopt;
}

}  // namespace

std::optional<RoomPlan> plan_rooms(const Graph& graph) {
  if (const auto cells = graph.cells()) {
    RoomPlan plan{*cells, {}, true};
    for (Place cell = 0; cell < graph.place_count(); ++cell)
      plan.positions.push_back(position_in(*cells, cell));
    return plan;
  }
  auto plan = by_board_names(graph);
  return plan ? std::move(plan) : by_directions(graph);
}

bool is_straight(const Graph& graph, const RoomPlan& plan, Place room, Direction direction) {
  const Place to = graph.neighbour(room, direction);
  return to != no_place && plan.positions[to] == plan.positions[room] + direction;
}

Grid lattice_of(const Graph& graph, const RoomPlan& plan) {
  const Size size = lattice_size(plan.size);
  if (area(size) > limits::tiles) throw Error(too_many_tiles());
  Bits open(area(size));
  for (Place room = 0; room < graph.place_count(); ++room) {
    const Position tile = tile_of_cell(plan.positions[room]);
    open.set(place_in(size, tile));
    for (const Direction direction : directions) {
      if (is_straight(graph, plan, room, direction)) open.set(place_in(size, tile + direction));
    }
  }
  Ends ends = graph.ends();
  for (auto* places : {&ends.starts, &ends.goals}) {
    for (Place& end : *places) end = place_in(size, tile_of_cell(plan.positions[end]));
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

}  // namespace maze::detail
