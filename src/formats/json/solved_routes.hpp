#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maze::detail {

/// A route as `solve` gives it in JSON.
struct SpeltRoute {
  std::string from;
  std::string letters;
};

/// The routes in the JSON that `solve` prints, in any layout. Throws `Error` for other text.
std::vector<SpeltRoute> routes_in_json(std::string_view text);

}  // namespace maze::detail
