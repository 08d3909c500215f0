#pragma once

#include "support/support.hpp"
#include "terminal/terminal.hpp"

namespace maze::test {

/// Presses keys; `^>v<` are the arrows.
inline void type(terminal::Page& page, std::string_view letters) {
  for (const char letter : letters) {
    const std::size_t arrow = std::string_view("^>v<").find(letter);
    page.press(arrow == std::string_view::npos
                   ? static_cast<terminal::Key>(letter)
                   : terminal::keys::up + static_cast<terminal::Key>(arrow),
               {});
  }
}

inline std::string shown(terminal::Page& page, Size size = {80, 24}, bool unicode = true) {
  terminal::Screen screen(size, unicode);
  page.draw(screen);
  return screen.text();
}

TEST(GameScreen, ShowsTheRaceWithTrailsStatusAndKeys) {
  GameScreen game = game_of(maze_of(small_race));
  type(game, ">r>^");
  EXPECT_EQ(shown(game, {64, 8}),
            " Player 2 to move             P1 2 moves  P2 1 move\n"
            "                          ████████████\n"
            "                          ██· · P1  ██\n"
            "                          ██████  ★ ██\n"
            "                          ██· P2    ██\n"
            "                          ████████████\n"
            " Not that way: there is a wall. You can go right or left.\n"
            " ←↑↓→ move  z undo  y redo  h hint  x restart  ? help  q quit\n");
}

}  // namespace maze::test
