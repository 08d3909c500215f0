#pragma once

#include <optional>
#include <string_view>

namespace maze::detail {

/// The text of `race`, `runner`, `classic` or `classic-race`.
std::optional<std::string_view> built_in_maze(std::string_view name);

/// Whether a `MAZE` of this name could be loaded without a file.
bool is_id_or_built_in(std::string_view name);

}  // namespace maze::detail
