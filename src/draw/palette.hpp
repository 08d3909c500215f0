#pragma once

#include <cmath>
#include <cstdint>

// The colours of every picture. They differ in brightness too, so that a picture stays clear in
// black and white. `read_png` relies on only walls being very dark, only starts green and only
// goals red.
namespace maze::detail {

struct Colour {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;

  friend bool operator==(Colour, Colour) = default;
};

namespace palette {

inline constexpr Colour paper{255, 255, 255};
inline constexpr Colour black{0, 0, 0};
inline constexpr Colour wall{22, 27, 38};
inline constexpr Colour start{0, 150, 80};
inline constexpr Colour goal{214, 40, 57};
inline constexpr Colour route{64, 124, 245};
inline constexpr Colour ladder{150, 92, 24};
inline constexpr Colour snake{126, 58, 183};
inline constexpr Colour quiet{104, 112, 128};
inline constexpr Colour ground{214, 218, 225};  ///< Between the corridors of a weave
inline constexpr Colour faint{205, 210, 219};

/// From pale yellow at a goal to slate far from it.
inline Colour heat(double distance) {
  const auto blend = [distance](double near, double middle, double far) {
    return static_cast<std::uint8_t>(std::lround(distance < 0.5
                                                     ? std::lerp(near, middle, 2 * distance)
                                                     : std::lerp(middle, far, 2 * distance - 1)));
  };
  return {blend(255, 245, 140), blend(250, 178, 120), blend(205, 140, 180)};
}

/// The ground of a tile that costs more than others: from a little above 0, to 1 for the dearest.
inline Colour dear_ground(double dearness) {
  const auto blend = [dearness](double least, double most) {
    return static_cast<std::uint8_t>(std::lround(std::lerp(least, most, dearness)));
  };
  return {blend(240, 196), blend(236, 182), blend(226, 156)};
}

/// A press makes any colour but pure black out of dots, which fray a thin line.
inline Colour in_print(Colour colour) { return colour == wall ? black : colour; }

/// Walls and marks become black, a route a grey that is clearly neither wall nor paper, and the
/// rest a grey as bright as it was.
inline Colour in_black_ink(Colour colour) {
  if (colour == wall || colour == start || colour == goal) return black;
  const auto grey = static_cast<std::uint8_t>(
      colour == route ? 140 : (30 * colour.red + 59 * colour.green + 11 * colour.blue) / 100);
  return {grey, grey, grey};
}

}  // namespace palette
}  // namespace maze::detail
