#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maze/check.hpp"
#include "maze/match.hpp"
#include "maze/pairs.hpp"
#include "maze/solve.hpp"

// The JSON that the commands print and read, one object to a line. Its keys are a promise.
namespace maze::cli {

using Lengths = std::vector<std::optional<std::size_t>>;

std::string solve_json(const Document& document, const std::vector<Solution>& solutions,
                       bool routes);

std::string pairs_json(const Document& document, const std::vector<PlacePair>& pairs,
                       const Lengths& lengths);

/// `format` and `figures` are missing for a file that could not be read.
std::string check_json(const std::string& file, std::optional<Format> format, bool ok,
                       const std::vector<Diagnostic>& findings, const Figures* figures);

/// How a game, or a list of moves, came out.
struct Verdict {
  std::vector<int> winners;
  std::vector<Player> players;
  Lengths shortest;
  /// If each route was walked without rivals, how many there were. All who arrive then win.
  std::optional<std::size_t> routes{};
  std::optional<Diagnostic> illegal{};  ///< The first move that could not be made
};

std::string replay_json(const Verdict& verdict);

/// The `from` and `route` of each route in the output of `solve --json`.
std::vector<std::pair<std::string, std::string>> routes_in_json(std::string_view text);

}  // namespace maze::cli
