#pragma once

#include <optional>

#include "base/bits.hpp"
#include "maze/geometry.hpp"
#include "picture/decode/png_decoder.hpp"

namespace maze::detail {

/// A picture with each pixel sorted into wall, start mark, goal mark or none of them.
struct Ink {
  Size size;
  Bits dark;
  Bits green;         ///< Empty if there is none
  Bits red;           ///< Empty if there is none
  bool soft = false;  ///< Edges are smoothed, so they may wobble by a pixel

  [[nodiscard]] bool is_dark(Position at) const { return dark[place_in(size, at)]; }
};

/// Tells dark from light by the picture's own range of brightness, unless a `threshold` from 0 to
/// 255 is given. Transparent pixels are seen against white.
Ink sort_pixels(const PixelSource& source, std::optional<int> threshold);

}  // namespace maze::detail
