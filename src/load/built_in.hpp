#pragma once

#include <span>
#include <string_view>

#include "maze/load.hpp"

namespace maze::detail {

struct BuiltInMaze {
  std::string_view name;
  std::string_view text;
};

/// `race`, `runner`, `classic` and `classic-race`.
std::span<const BuiltInMaze> built_in_mazes();

/// Whether a `MAZE` of this name could be loaded without a file.
bool is_id_or_built_in(std::string_view name);

/// Loads such a maze, and never looks for a file.
Document load_id_or_built_in(const std::string& name, const LoadOptions& options);

}  // namespace maze::detail
