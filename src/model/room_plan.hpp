#pragma once

#include <optional>
#include <vector>

#include "maze/graph.hpp"
#include "maze/grid.hpp"

namespace maze::detail {

/// A square for each room of a `Graph`, for maps and pictures.
struct RoomPlan {
  Size size;
  std::vector<Position> positions;
  bool from_names =
      false;  ///< The names say where the rooms lie, so the plan loses nothing of them
};

/// Lays rooms out by their cell or board names, or else by the directions of their passages.
/// Gives nothing for rooms that fit no grid.
std::optional<RoomPlan> plan_rooms(const Graph& graph);

/// Whether a passage leads to the very next square in its direction.
bool is_straight(const Graph& graph, const RoomPlan& plan, Place room, Direction direction);

/// The rooms as cells of a lattice of tiles, with an opening for each straight passage.
Grid lattice_of(const Graph& graph, const RoomPlan& plan);

/// The number of cells, if the tiles are open cells on a lattice with walls between them.
std::optional<Size> lattice_cells(const Grid& grid);

/// Whether any tile of the outermost rows and columns is open.
bool has_open_edge(const Grid& grid);

}  // namespace maze::detail
