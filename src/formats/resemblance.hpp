#pragma once

#include <vector>

#include "text/report.hpp"

// Whether the first lines of a file are in one of our own formats, perhaps damaged. A file that
// merely shares some letters with them must not get their error messages.
namespace maze::detail {

bool resembles_tiles(const std::vector<Line>& head);
bool resembles_rooms(const std::vector<Line>& head);

}  // namespace maze::detail
