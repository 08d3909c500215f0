#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maze::detail {

/// The columns of the posts. Some files leave a post out where no wall touches it, so posts are
/// evenly spaced if they can be, and otherwise where the first row has them.
std::vector<std::size_t> find_posts(std::string_view first,
                                    const std::vector<std::string>& following);

}  // namespace maze::detail
