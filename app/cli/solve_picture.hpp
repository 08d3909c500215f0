#pragma once

#include <string>

#include "maze/scan.hpp"

namespace maze::cli {

/// Solves a picture and prints the notes. Unless `output` is empty, that file gets the picture with
/// its routes, or with the candidate ends if the picture is refused for being unclear.
PictureSolution solve_and_draw(const Picture& picture, const LoadOptions& options,
                               const std::string& output);

}  // namespace maze::cli
