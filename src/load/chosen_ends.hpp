// Applies `LoadOptions::from` and `to`, for every reader of a whole document.
#pragma once

#include "maze/load.hpp"
#include "text/report.hpp"

namespace maze::detail {

/// The maze with the chosen places as its only start and goal. Throws if they are not places of it.
Layout with_chosen_ends(const Layout& layout, const LoadOptions& options, Report& report);

}  // namespace maze::detail
