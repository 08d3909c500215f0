#pragma once

#include <chrono>
#include <optional>

#include "terminal/screen.hpp"

namespace maze::terminal {

using Clock = std::chrono::steady_clock;

/// A character, or one of the named keys below.
using Key = char32_t;

namespace keys {
inline constexpr Key enter = '\n';
inline constexpr Key tab = '\t';
inline constexpr Key escape = 0x1B;
// The arrows are in the order of `Direction`.
inline constexpr Key up = 0x110000;
inline constexpr Key right = up + 1;
inline constexpr Key down = up + 2;
inline constexpr Key left = up + 3;
inline constexpr Key home = up + 4;
inline constexpr Key end = up + 5;
inline constexpr Key page_up = up + 6;
inline constexpr Key page_down = up + 7;
/// Added to an arrow while Shift is held.
inline constexpr Key shifted = 0x200000;
}  // namespace keys

/// Something that takes keys and draws itself. It knows nothing of terminals, or of the real time.
class Page {
 public:
  virtual ~Page() = default;

  virtual void draw(Screen& screen) = 0;
  virtual void press(Key key, Clock::time_point now) = 0;
  /// Does what is due by now, and tells when it next has something to do.
  virtual std::optional<Clock::time_point> advance(Clock::time_point now) = 0;
  [[nodiscard]] virtual bool is_closed() const = 0;
};

/// Whether the terminal is of a known kind that can move its cursor.
bool is_usable();

/// Shows a page full screen until it closes. The terminal is restored afterwards, and also on an
/// exception, while suspended, and before a signal ends the program.
void run(Page& page, bool colour);

}  // namespace maze::terminal
