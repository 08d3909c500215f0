#pragma once

#include "maze/scan.hpp"
#include "scan/camera/prints.hpp"

// Turns a print into a photo of it, and judges answers to the photo by the print.
namespace maze::test {

/// How a photo is taken. The defaults change nothing but the size and the format.
struct Shot {
  cv::Size size{900, 900};
  double tilt = 0;       ///< Degrees
  cv::Point2d slant{};   ///< How much farther one side is than the middle, across and down
  double curl = 0;       ///< How far the page bends, in corridors
  double shade = 0;      ///< How much of the light the darkest corner lacks
  double blur = 0;       ///< Pixels
  double noise = 0;      ///< Levels of brightness
  int quality = 90;      ///< Of the JPEG
  bool caption = false;  ///< With a title, a page number and a table under the page
  bool inverted = false;
  std::uint64_t seed = 0;
};

/// A fair photo of a page on a table.
Shot phone_shot(cv::Size size);
/// Anything from a good scan to a poor snapshot.
Shot random_shot(std::uint64_t seed);

class Photo {
 public:
  Photo(Print print, const Shot& shot);

  [[nodiscard]] const std::string& jpeg() const { return jpeg_; }
  /// Where a point of the print is in the photo, as `@X,Y`.
  [[nodiscard]] std::string place_of(cv::Point point) const;
  /// What is wrong with an answer, or nothing. It must join the ends, keep to the floor, and be
  /// about as short as the known route, or exactly so in tiles.
  [[nodiscard]] std::string fault_in(const PictureSolution& solution) const;

 private:
  [[nodiscard]] double sag_at(double x) const;
  [[nodiscard]] cv::Point2d in_print(cv::Point2d point) const;

  Print print_;
  Shot shot_;
  cv::Matx33d to_photo_;
  cv::Matx33d to_print_;
  std::string jpeg_;
};

/// A square, round or hexagonal maze, of a size and a style that the seed chooses.
Print random_print(std::uint64_t seed);

}  // namespace maze::test
