#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "terminal/maze_view.hpp"

namespace maze::terminal {

void draw_shape(Screen& screen, Area area, const Frame& frame, const BrailleShape& board) {
  const Match& match = frame.sight.match();
  const Position player = board.middle(match.player(frame.focus).place);
  const Position shift{scrolled(board.size().height, player.row, area.size.height),
                       scrolled(board.size().width, player.column, area.size.width)};
  const auto on_screen = [&](Place cell) {
    return Position{area.corner.row + shift.row + board.middle(cell).row,
                    area.corner.column + shift.column + board.middle(cell).column};
  };
  const auto [rows, cells] = board.window({-shift.row, -shift.column}, area.size,
                                          [&](Place cell) { return frame.sight.has_seen(cell); });
  for (Position at = area.corner; const std::u32string& row : rows) {
    std::string text;
    for (const char32_t character : row) append_utf8(text, character);
    screen.write(at, text, {Ink::wall, true});
    ++at.row;
  }
  for (const Place cell : cells) {
    const Position at = on_screen(cell);
    if (const auto here = frame.occupants.find(cell); here != frame.occupants.end()) {
      screen.write(at + Direction::west, token_of(here->second),
                   {ink_of_player(here->second.front()), true, true});
    } else if (match.layout().is_goal(cell)) {
      screen.write(at + Direction::west, "★ ", {Ink::goal, true, true});
    } else if (frame.is_marked(cell)) {
      screen.write(at + Direction::west, "•", {Ink::route, true});
    } else if (const auto trail = frame.trails.find(cell); trail != frame.trails.end()) {
      screen.write(at + Direction::west, "·", {ink_of_player(trail->second), true});
    }
  }
  point_to_goal(screen, area, frame, on_screen);
}

}  // namespace maze::terminal
