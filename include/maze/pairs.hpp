// The lengths of the routes between many pairs of places.
#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maze/diagnostic.hpp"
#include "maze/layout.hpp"
#include "maze/pathfinder.hpp"
#include "maze/progress.hpp"

namespace maze {

/// Two places to find a route between.
struct PlacePair {
  Place from = no_place;
  Place to = no_place;

  friend bool operator==(PlacePair, PlacePair) = default;
};

/// The content of a file of pairs.
struct PairList {
  std::vector<PlacePair> pairs;
  /// For a Moving AI scenario, the length that it states for each pair. These allow diagonal moves.
  std::vector<double> stated_lengths;
  std::vector<Diagnostic> notes{};  ///< What was skipped, such as a title
};

/// Reads two places a line, or a Moving AI `.scen`. `name` stands for the file in errors.
/// Unlike the rest of this header, it is in `maze::maze` and not in `maze::core`.
PairList read_pairs(std::istream& in, const std::string& name, const Layout& layout);

/// The length of a shortest route for each pair, or nothing where there is none, as from or to a
/// wall. The maze's own starts and goals play no part. For many pairs this is far faster than
/// `solve` for each.
std::vector<std::optional<std::size_t>> route_lengths(const Layout& layout,
                                                      std::span<const PlacePair> pairs,
                                                      const Progress& progress = {});

/// The same on a pathfinder's map, with its ways and costs. It prepares an index if that pays.
std::vector<std::optional<PathLength>> path_lengths(Pathfinder map,
                                                    std::span<const PlacePair> pairs,
                                                    const Progress& progress = {});

}  // namespace maze
