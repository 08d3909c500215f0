#pragma once

#include <optional>
#include <string_view>

namespace maze::detail {

/// The text of `race`, `runner` or `classic`.
std::optional<std::string_view> built_in_maze(std::string_view name);

}  // namespace maze::detail
