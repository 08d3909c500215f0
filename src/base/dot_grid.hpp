#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace maze::detail {

/// A picture in Braille characters. With two by four dots each, they show a line at any angle.
class DotGrid {
 public:
  static constexpr int dots_across = 2;
  static constexpr int dots_down = 4;

  DotGrid(int columns, int rows) : columns_(columns), rows_(rows), dots_(index(rows, 0)) {}

  /// Sets the dots between two points, which have an `x` and a `y` in dots and may lie outside.
  void add_line(auto from, auto to) {
    const int steps =
        1 + static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)));
    for (int step = 0; step <= steps; ++step)
      add_dot(std::lerp(from.x, to.x, 1.0 * step / steps),
              std::lerp(from.y, to.y, 1.0 * step / steps));
  }

  /// The character there, or 0 if it has no dot.
  [[nodiscard]] char32_t at(int row, int column) const {
    const std::uint8_t dots = dots_[index(row, column)];
    return dots == 0 ? 0 : 0x2800U + dots;
  }

 private:
  [[nodiscard]] std::size_t index(int row, int column) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(column);
  }

  void add_dot(double exact_x, double exact_y) {
    constexpr std::array<std::uint8_t, 8> bits{1, 8, 2, 16, 4, 32, 64, 128};  // in reading order
    constexpr double rounding_error = 0.01;
    const auto x = static_cast<int>(std::floor(exact_x + rounding_error));
    const auto y = static_cast<int>(std::floor(exact_y + rounding_error));
    if (x < 0 || y < 0 || x >= dots_across * columns_ || y >= dots_down * rows_) return;
    const int bit = y % dots_down * dots_across + x % dots_across;
    dots_[index(y / dots_down, x / dots_across)] |= bits[static_cast<std::size_t>(bit)];
  }

  int columns_;
  int rows_;
  std::vector<std::uint8_t> dots_;
};

}  // namespace maze::detail
