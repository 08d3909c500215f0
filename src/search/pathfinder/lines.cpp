// Tests whether a straight line is free of walls, and lists its tiles.
#include "search/pathfinder/lines.hpp"

namespace maze::detail {
namespace {

/// Along a row or a column, from an open tile.
bool is_run_free(const Terrain& terrain, Position from, Position to) {
  const Heading way = Heading::toward(from, to);
  if (from == to) return true;
  return (way.down == 0
              ? terrain.rows().steps_to_clear(from, way.across)
              : terrain.columns().steps_to_clear(flipped(from), way.down)) > manhattan(from, to);
}

void append_diagonals_first(Ways ways, Position to, std::vector<Position>& tiles) {
  for (Position at = tiles.back(); at != to;) {
    const Heading way = Heading::toward(at, to);
    if (ways == Ways::four && way.down != 0 && way.across != 0)
      tiles.push_back({at.row, at.column + way.across});
    at = way.after(at);
    tiles.push_back(at);
  }
}

}  // namespace

bool is_line_free(const Terrain& terrain, Position from, Position to) {
  const Heading way = Heading::toward(from, to);
  for (; from.row != to.row && from.column != to.column; from = way.after(from)) {
    if (!can_go_diagonally(terrain.rows(), from, way)) return false;
  }
  return is_run_free(terrain, from, to);
}

void append_line(const Terrain& terrain, Position to, std::vector<Position>& tiles) {
  const Position from = tiles.back();
  const Ways ways = terrain.ways();
  const auto append_by = [&](Position bend) {
    append_diagonals_first(ways, bend, tiles);
    append_diagonals_first(ways, to, tiles);
  };
  if (ways == Ways::four) {  // one turn looks better than a staircase
    for (const Position bend : {Position{from.row, to.column}, Position{to.row, from.column}}) {
      if (is_run_free(terrain, from, bend) && is_run_free(terrain, bend, to))
        return append_by(bend);
    }
  }
  if (is_line_free(terrain, from, to)) return append_by(from);
  const int diagonals = std::min(std::abs(from.row - to.row), std::abs(from.column - to.column));
  append_by(Heading::toward(to, from).after(to, diagonals));
}

}  // namespace maze::detail
