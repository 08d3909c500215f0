#include "maze/pairs.hpp"
#include "maze/solve.hpp"

namespace maze {

std::vector<std::optional<std::size_t>> route_lengths(const Layout& layout,
                                                      std::span<const Pair> pairs,
                                                      const Progress& progress) {
  std::vector<std::optional<std::size_t>> lengths;
  lengths.reserve(pairs.size());
  for (const Pair pair : pairs) {
    lengths.push_back(solve(layout, pair.from, pair.to).moves);
    if (progress)
      progress("solving", static_cast<double>(lengths.size()) / static_cast<double>(pairs.size()));
  }
  return lengths;
}

}  // namespace maze
