#include "terminal/maze_view.hpp"

namespace maze::terminal {
namespace {

/// A tile's two characters, and whether they fill it when it is drawn larger.
struct Face {
  std::string text = "  ";
  Style style{};
  bool fills = false;
};

class TileFaces {
 public:
  TileFaces(const Sight& sight, int focus)
      : sight_(sight),
        grid_(*sight.match.layout().grid()),
        trails_(sight.trails()),
        occupants_(sight.occupants(focus)) {}

  [[nodiscard]] Face at(Position tile) const {
    const Position nearest{std::clamp(tile.row, 0, grid_.rows() - 1),
                           std::clamp(tile.column, 0, grid_.columns() - 1)};
    const Place place = grid_.place(nearest);
    if (!sight_.has_seen(place)) return {"░░", {Ink::quiet}, true};
    if (!grid_.is_open(tile)) return {"██", {Ink::wall}, true};
    if (const auto here = occupants_.find(place); here != occupants_.end()) {
      const int player = here->second.front();
      return {here->second.size() == 1 ? token_of(player) : token_of(player).substr(1) + '+',
              {ink_of_player(player), true, true}};
    }
    if (grid_.is_goal(place)) return {"★ ", {Ink::goal, true, true}};
    if (sight_.is_marked(place)) return {"• ", {Ink::route, true}};
    if (const auto trail = trails_.find(place); trail != trails_.end())
      return {"· ", {ink_of_player(trail->second), true}};
    return {};
  }

 private:
  const Sight& sight_;
  const Grid& grid_;
  std::unordered_map<Place, int> trails_;
  std::unordered_map<Place, std::vector<int>> occupants_;
};

}  // namespace

void draw_tiles(Screen& screen, Area area, const Sight& sight, int focus, int frame) {
  const Grid& grid = *sight.match.layout().grid();
  const Size tiles{grid.columns() + 2 * frame, grid.rows() + 2 * frame};
  // A tile is twice as many columns as rows, which looks square. Small mazes are drawn larger.
  const int zoom = std::clamp(
      std::min(area.size.width / (2 * tiles.width), area.size.height / tiles.height), 1, 3);
  const Position player = grid.position(sight.match.player(focus).place);
  const int top = scrolled(tiles.height * zoom, player.row + frame, area.size.height);
  const int left = 2 * scrolled(tiles.width * zoom, player.column + frame, area.size.width / 2);

  const TileFaces faces(sight, focus);
  for (int y = std::max(0, -top); y < std::min(tiles.height * zoom, area.size.height - top); ++y) {
    for (int x = std::max(0, -left / 2);
         x < std::min(tiles.width * zoom, (area.size.width - left) / 2); ++x) {
      const Face face = faces.at({y / zoom - frame, x / zoom - frame});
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
}

}  // namespace maze::terminal
