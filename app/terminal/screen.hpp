#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "maze/place.hpp"

namespace maze::terminal {

/// What a colour is for. The terminal chooses the nearest that it has.
enum class Ink : std::uint8_t { plain, quiet, wall, goal, route, ladder, snake, first_player };

inline constexpr int player_inks = 6;

constexpr Ink ink_of_player(int player) {
  return static_cast<Ink>(static_cast<int>(Ink::first_player) + player % player_inks);
}

struct Style {
  Ink ink = Ink::plain;
  bool bold = false;
  bool reverse = false;

  friend bool operator==(Style, Style) = default;
};

struct Area {
  Position corner;
  Size size;
};

/// A picture in characters. Views draw on it, and it is shown on a terminal or compared in a test.
class Screen {
 public:
  struct Cell {
    char32_t glyph = ' ';  ///< 0 for the right half of a wide character
    Style style{};
    std::u32string marks{};  ///< Accents and the like, which take no column of their own
  };

  Screen(Size size, bool unicode);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const Cell& at(Position position) const;

  /// Until the next call, nothing is drawn outside this area.
  void clip(Area area) { clip_ = area; }
  void unclip() { clip_ = {{}, size_}; }
  /// Writes one line, and returns the column after it. Control characters are spelt out, and
  /// without Unicode the game's symbols become ASCII.
  int write(Position at, std::string_view text, Style style = {});

  /// The rows, without trailing spaces.
  [[nodiscard]] std::string text() const;

 private:
  /// Null outside the screen or the clipped area.
  Cell* cell_at(Position at);

  Size size_;
  bool unicode_;
  Area clip_;
  std::vector<Cell> cells_;
};

}  // namespace maze::terminal
