#pragma once

#include <opencv2/core.hpp>

#include <functional>
#include <optional>
#include <vector>

// Small tools for masks: pictures in which a pixel is 255 if it belongs and 0 if it does not.
namespace maze::detail::scan {

/// A type of its own, since an expression converts to a plain `cv::Mat1b` in two rival ways, and
/// assigning one to it would write through to every copy.
struct Mask : cv::Mat1b {
  using cv::Mat1b::Mat_;
};

using Polygon = std::vector<cv::Point>;

/// Each pixel as the greatest, or the least, of those within `reach` along both axes.
cv::Mat grown(const cv::Mat& picture, double reach);
cv::Mat shrunk(const cv::Mat& picture, double reach);

/// How far each pixel is from the nearest one of the mask.
cv::Mat1f distance_from(const Mask& mask);

/// The convex hull of a mask that is not empty.
Polygon hull_of(const Mask& mask);
/// The pixels in a convex polygon.
Mask filled(const Polygon& polygon, cv::Size size);

/// The value that this share of the pixels in the mask stay at or under; 0 if there are none.
int quantile(const cv::Mat1b& values, const Mask& mask, double share);

/// The first pixel of the mask that a line passes over.
std::optional<cv::Point> first_hit(const Polygon& line, const Mask& mask);

/// The pixel of the mask that is nearest to a point, if there is one within `reach`.
std::optional<cv::Point> nearest_in(const Mask& mask, cv::Point point, double reach);

/// The connected components of a mask, called pieces here, numbered from 1.
class Components {
 public:
  /// With 8 neighbours, pixels that touch at a corner are connected; with 4 they are not.
  explicit Components(const Mask& mask, int neighbours = 8);

  [[nodiscard]] int count() const { return stats_.rows - 1; }
  /// The piece at a pixel, or 0.
  [[nodiscard]] int at(cv::Point pixel) const { return labels_(pixel); }
  [[nodiscard]] int area(int piece) const;
  [[nodiscard]] int largest_area() const;
  [[nodiscard]] cv::Rect box(int piece) const;
  /// The longer side of the piece's box.
  [[nodiscard]] int extent(int piece) const;
  /// The smallest box round the piece at any angle, with its longer side as the width.
  [[nodiscard]] cv::Size2f turned_box(int piece) const;
  [[nodiscard]] cv::Point2d centre(int piece) const;

  /// One piece, in a part of the picture.
  [[nodiscard]] Mask mask(int piece, cv::Rect part) const { return labels_(part) == piece; }
  /// All the pieces that pass a test.
  [[nodiscard]] Mask those(const std::function<bool(int piece)>& wanted) const;
  /// For each piece, by its number, how many of its pixels are in the mask.
  [[nodiscard]] std::vector<int> areas_in(const Mask& mask) const;

 private:
  cv::Mat1i labels_;
  cv::Mat1i stats_;
  cv::Mat1d centres_;
};

/// A rectangle with a border round it, as far as a picture of this size allows.
cv::Rect widened(cv::Rect box, int border, cv::Size size);

}  // namespace maze::detail::scan
