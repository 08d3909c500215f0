#pragma once

#include <optional>
#include <string>

#include "formats/common/readers.hpp"
#include "picture/scan/sheet.hpp"

// Finds where the routes through a maze begin and end.
namespace maze::detail::scan {

/// A pixel of a sheet's floor.
struct End {
  cv::Point at;
  bool in_gap = false;  ///< Whether it stands for a gap in the outer wall
};

struct SheetEnds {
  std::vector<End> starts;
  std::vector<End> goals;
  std::string note{};  ///< What was inferred, if it is not plain from the marks
};

/// The end that a user means by a point: the corridor that it is in or beside, or the entrance
/// that it lies before. Throws if there is none.
End end_at(const Sheet& sheet, PicturePoint point);

/// The wanted ends that `given` lacks, from marks, gaps or a chamber in the middle. Throws
/// `UnclearPicture` if required ones are in doubt.
SheetEnds find_ends(const Sheet& sheet, SheetEnds given, WantedEnds wanted);

/// All the places that might be ends.
std::vector<PicturePoint> candidates_of(const Sheet& sheet);

/// `@X,Y`
std::string name_of(PicturePoint point);

/// A refusal that lists the candidates, and asks for two points.
UnclearPicture doubt(const std::string& message, std::vector<PicturePoint> candidates);

/// The refusal of a point that is no end.
UnclearPicture off_the_maze(PicturePoint point, std::vector<PicturePoint> candidates);

}  // namespace maze::detail::scan
