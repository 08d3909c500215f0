#pragma once

#include <optional>

#include "picture/decode/loaders/picture_file.hpp"
#include "picture/scan/marks.hpp"
#include "picture/scan/outline.hpp"

// Runs the steps from a bitmap to a maze's outline, at a size that suits the maze.
namespace maze::detail::scan {

/// A maze as found in a picture. Everything in it is measured in the pixels of its masks.
struct Sheet {
  cv::Size picture;  ///< The picture's own size
  cv::Matx33d to_picture;
  Polarity polarity;
  bool crisp;
  Survey survey;
  Outline outline;
  Mask doubtful_walls;
  std::vector<Mark> marks;

  [[nodiscard]] double corridor_in_picture() const;
  [[nodiscard]] PicturePoint in_picture(cv::Point2d point) const;
  [[nodiscard]] cv::Point on_sheet(PicturePoint point) const;
};

/// What a look at a picture assumes.
enum class Look : std::uint8_t {
  plain,               ///< Colour that lies between the walls is on the floor
  floor_is_at_points,  ///< Whatever has another colour than the two points is a wall
  colours_are_walls,   ///< As in a hedge with a darker shadow
  on_a_card,           ///< Only the largest light shape counts, and not the dark table round it
};

/// The maze in a picture, if there is one. Points that the user gave as ends help to tell which.
/// Nothing either if the picture gives no cause for this look.
std::optional<Sheet> read_sheet(Bitmap bitmap, const std::vector<PicturePoint>& pointed, Look look);

/// Where a perspective map takes a point.
cv::Point2d mapped(const cv::Matx33d& map, cv::Point2d point);

}  // namespace maze::detail::scan
