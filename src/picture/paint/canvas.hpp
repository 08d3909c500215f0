#pragma once

#include <span>
#include <vector>

#include "drawing/graphics.hpp"

namespace maze::detail {

/// A drawing as pixels, with one for each unit.
class Canvas {
 public:
  explicit Canvas(const Drawing& drawing);

  [[nodiscard]] Size size() const { return size_; }
  /// The low three bytes of each pixel are 0xRRGGBB.
  [[nodiscard]] std::span<const std::uint32_t> row(int y) const {
    const auto width = static_cast<std::size_t>(size_.width);
    return std::span(pixels_).subspan(static_cast<std::size_t>(y) * width, width);
  }

 private:
  Size size_;
  std::vector<std::uint32_t> pixels_;
};

}  // namespace maze::detail
