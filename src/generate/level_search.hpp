// The part of generating that aims for a level of difficulty.
#pragma once

#include <optional>
#include <utility>

#include "maze/diagnostic.hpp"
#include "maze/difficulty.hpp"

namespace maze::detail {

/// Looks at mazes until one is of the level that is wanted, and learns which size would suit it.
class LevelSearch {
 public:
  /// Without a level, any maze will do.
  explicit LevelSearch(std::optional<int> level) : level_(level) {}

  bool accepts(const Layout& layout);
  /// By what to multiply the number of cells: 1, until several mazes have missed on one side.
  double take_growth();
  /// Why none was found. `hint` is for a size that the user did not choose.
  [[nodiscard]] Error refusal(Size size, bool size_was_chosen, const std::string& hint) const;

 private:
  std::optional<int> level_;
  int seen_ = 0;
  int misses_ = 0;
  std::pair<int, int> levels_seen_{hardest_level, easiest_level};
};

}  // namespace maze::detail
