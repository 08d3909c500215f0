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

}  // namespace maze::test
