// Accepts or rejects each candidate maze, and adjusts the size after repeated misses.
#include "generate/level_search.hpp"

#include "check/levels.hpp"
#include "maze/geometry.hpp"
#include "maze/solve.hpp"

namespace maze::detail {

bool LevelSearch::accepts(const Layout& layout) {
  if (!level_) return true;
  ++seen_;
  const double score = difficulty(layout).value_or(0);
  const int level = level_of(score);
  // Even the easiest maze should cost the explorer 15% more than its shortest route. After 30
  // mazes, the size is taken to be too small for that.
  const auto is_too_direct = [&] {
    return score <
           1.15 * static_cast<double>(score_of_a_move(layout) * solve(layout).front().route.size());
  };
  if (level == *level_) return level != easiest_level || seen_ > 30 || !is_too_direct();
  levels_seen_ = {std::min(levels_seen_.first, level), std::max(levels_seen_.second, level)};
  misses_ += level < *level_ ? 1 : -1;
  return false;
}

double LevelSearch::take_growth() {
  // Scores vary widely at one size, so a single miss says little about the size.
  if (std::abs(misses_) < 3) return 1;
  return std::exchange(misses_, 0) > 0 ? 1.3 : 0.8;
}

Error LevelSearch::refusal(Size size, bool size_was_chosen, const std::string& hint) const {
  const auto [easiest, hardest] = levels_seen_;
  const std::string message =
      concat("found no such maze of level ", level_.value_or(0), ": those of ", size,
             " cells were of level ", easiest, easiest == hardest ? "" : concat(" to ", hardest));
  if (!size_was_chosen) return Error(message, hint);
  return Error(
      message,
      concat("ask for a ", hardest < level_ ? "larger" : "smaller", " size, or leave it out"),
      {"size"});
}

}  // namespace maze::detail
