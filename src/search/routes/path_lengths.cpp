// The cheapest routes between many pairs on a pathfinder's map.
#include "maze/pairs.hpp"
#include "model/ends.hpp"

namespace maze {

std::vector<std::optional<PathLength>> path_lengths(Pathfinder map,
                                                    std::span<const PlacePair> pairs,
                                                    const Progress& progress) {
  const Size size = map.size();
  for (const auto [from, to] : pairs) detail::require_place(std::max(from, to), area(size));
  map.prepare_for(pairs.size());
  SearchMemory memory;
  std::vector<std::optional<PathLength>> lengths;
  lengths.reserve(pairs.size());
  for (const auto [from, to] : pairs) {
    lengths.push_back(map.measure(position_in(size, from), position_in(size, to), memory));
    if (progress)
      progress("solving", static_cast<double>(lengths.size()) / static_cast<double>(pairs.size()));
  }
  return lengths;
}

}  // namespace maze
