#pragma once

#include <array>

namespace maze::detail {

/// The difficulty at which each of the levels 1 to 5 begins. These bands are fixed.
inline constexpr std::array level_floors{0.0, 60.0, 180.0, 500.0, 1500.0};

}  // namespace maze::detail
