#include "terminal/maze_view.hpp"

namespace maze::terminal {
namespace {

/// A tile's two characters, and whether they fill it when it is drawn larger.
struct Face {
  std::string text = "  ";
  Style style{};
  bool fills = false;
};

Face face_of(const Frame& frame, Position tile) {
  const Grid& grid = *frame.sight.match().layout().grid();
  const Position nearest{std::clamp(tile.row, 0, grid.rows() - 1),
                         std::clamp(tile.column, 0, grid.columns() - 1)};
  const Place place = grid.place(nearest);
  if (!frame.sight.has_seen(place)) return {"░░", {Ink::quiet}, true};
  if (!grid.is_open(tile)) return {"██", {Ink::wall}, true};
  if (const auto here = frame.occupants.find(place); here != frame.occupants.end()) {
    return {token_of(here->second), {ink_of_player(here->second.front()), true, true}};
  }
  if (grid.is_goal(place)) return {"★ ", {Ink::goal, true, true}};
  if (frame.is_marked(place)) return {"• ", {Ink::route, true}};
  if (const auto trail = frame.trails.find(place); trail != frame.trails.end())
    return {"· ", {ink_of_player(trail->second), true}};
  return {};
}

}  // namespace

void draw_tiles(Screen& screen, Area area, const Frame& frame, int border) {
  const Grid& grid = *frame.sight.match().layout().grid();
  const Size tiles{grid.columns() + 2 * border, grid.rows() + 2 * border};
  // A tile is twice as many columns as rows, which looks square. Small mazes are drawn larger.
  const int zoom = std::clamp(
      std::min(area.size.width / (2 * tiles.width), area.size.height / tiles.height), 1, 3);
  const Position player = grid.position(frame.sight.match().player(frame.focus).place);
  const int top = scrolled(tiles.height * zoom, player.row + border, area.size.height);
  const int left = 2 * scrolled(tiles.width * zoom, player.column + border, area.size.width / 2);

  for (int y = std::max(0, -top); y < std::min(tiles.height * zoom, area.size.height - top); ++y) {
    for (int x = std::max(0, -left / 2);
         x < std::min(tiles.width * zoom, (area.size.width - left) / 2); ++x) {
      const Face face = face_of(frame, {y / zoom - border, x / zoom - border});
      const bool is_middle = y % zoom == (zoom - 1) / 2 && x % zoom == 0;
      const Position at{area.corner.row + top + y, area.corner.column + left + 2 * x};
      if (x % zoom == 0 || face.fills)
        screen.write(at,
                     face.fills ? face.text : std::string(2 * static_cast<std::size_t>(zoom), ' '),
                     face.style);
      if (is_middle && !face.fills)
        screen.write({at.row, at.column + zoom - 1}, face.text, face.style);
    }
  }
  point_to_goal(screen, area, frame, [&](Place tile) {
    return Position{area.corner.row + top + (grid.position(tile).row + border) * zoom,
                    area.corner.column + left + 2 * (grid.position(tile).column + border) * zoom};
  });
}

}  // namespace maze::terminal
