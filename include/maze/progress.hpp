#pragma once

#include <functional>
#include <string_view>

namespace maze {

/// Hears now and then how long work is going: what is being done, and the share of it that is
/// finished, from 0 to 1. It is called on the caller's thread, and may throw to cancel the work.
using Progress = std::function<void(std::string_view stage, double done)>;

}  // namespace maze
