#pragma once

#include <opencv2/core.hpp>

#include <optional>
#include <string>
#include <vector>

#include "maze/image.hpp"

// Clean pictures of mazes whose answers are known.
namespace maze::test {

struct Print {
  cv::Mat3b rgb;
  cv::Mat1b floor;                     ///< Inside the maze and off its walls
  std::vector<cv::Point> route;        ///< From cell to cell
  double corridor = 0;                 ///< Its width in pixels
  std::optional<std::size_t> moves{};  ///< If the maze has a square grid
};

/// The same race with gaps in two opposite corners of its outer wall, and no marks.
Grid with_openings(const Grid& grid);

/// A race as `draw` makes it.
Print square_print(const Grid& grid, WallStyle style = WallStyle::walls);
/// Rings round a chamber, with one gap.
Print round_print(int rings, std::uint64_t seed);
/// Rows of hexagons, with two gaps.
Print hex_print(Size cells, std::uint64_t seed);

/// The pixels of a picture's file.
cv::Mat3b decoded(const std::string& file);
/// A file in a format that gdk-pixbuf writes, with one of that format's options if it is given.
std::string encoded(const cv::Mat3b& rgb, const char* format, const char* option = nullptr,
                    const std::string& value = {});

}  // namespace maze::test
