#pragma once

#include <iosfwd>

#include "maze/format.hpp"

// Each writer takes a maze that `convert` has made ready for its format.
namespace maze::detail {

void write_tiles(std::ostream& out, const Grid& grid);
void write_rooms(std::ostream& out, const Graph& graph);
void write_blocks(std::ostream& out, const Grid& grid);
void write_lines(std::ostream& out, const Graph& graph);
void write_movingai(std::ostream& out, const Grid& grid);

/// Calls the writer of a text format.
void write_text(std::ostream& out, const Layout& layout, Format format);

/// How a format spells tiles.
struct Alphabet {
  char wall;
  char open;
  char start;
  char goal;
  bool spaced = false;
};

void write_grid(std::ostream& out, const Grid& grid, const Alphabet& alphabet);

}  // namespace maze::detail
