#pragma once

#include <span>
#include <string_view>

namespace maze::detail {

struct BuiltInMaze {
  std::string_view name;
  std::string_view text;
};

/// `race`, `runner`, `classic` and `classic-race`.
std::span<const BuiltInMaze> built_in_mazes();

/// Whether a `MAZE` of this name could be loaded without a file.
bool is_id_or_built_in(std::string_view name);

}  // namespace maze::detail
