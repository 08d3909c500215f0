#pragma once

#include "cli/move_options.hpp"

namespace maze::cli {

/// `solve --pairs`: prints a length for each pair in a file, or in standard input for `-`.
Answer solve_pairs(const Document& document, const std::string& file, const MoveOptions& moves,
                   bool json);

}  // namespace maze::cli
