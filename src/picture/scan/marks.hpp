#pragma once

#include <cstdint>

#include "picture/scan/survey.hpp"

// Tells the colours that lie on a maze's floor from those that its walls are drawn in.
namespace maze::detail::scan {

enum class Hue : std::uint8_t { green, red, other };

/// A solid spot of colour, such as a dot, a star or a filled cell.
struct Mark {
  Hue hue;
  cv::Point centre;
  double radius;
  cv::Scalar colour;
};

/// Finds the marks. Rubs them out of `contrast.strength`, and with them any other colour that lies
/// in the corridors, such as an arrow or a route that someone has drawn; unless `only_marks`.
std::vector<Mark> lift_marks(const cv::Mat3b& rgb, Contrast& contrast, const Survey& survey,
                             bool only_marks);

}  // namespace maze::detail::scan
