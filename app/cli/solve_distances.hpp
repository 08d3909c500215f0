#pragma once

#include "cli/move_options.hpp"

namespace maze::cli {

/// `solve --distances`: the cost from each tile to the nearest goal. The CSV goes to `output`, or
/// if that is empty and there is to be no JSON, to standard output.
Answer solve_distances(const Document& document, const MoveOptions& moves,
                       const std::string& output, bool json);

}  // namespace maze::cli
