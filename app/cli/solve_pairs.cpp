#include "cli/solve_pairs.hpp"

#include <fmt/core.h>

#include <cmath>
#include <iostream>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"

namespace maze::cli {
namespace {

using PathLengths = std::vector<std::optional<PathLength>>;

PathLengths lengths_in_moves(const Layout& layout, std::span<const PlacePair> pairs) {
  PathLengths lengths;
  lengths.reserve(pairs.size());
  for (const auto moves : route_lengths(layout, pairs, progress_bar())) {
    lengths.push_back(moves ? std::optional(PathLength{static_cast<double>(*moves), *moves})
                            : std::nullopt);
  }
  return lengths;
}

void print_lengths(const PathLengths& lengths, bool as_costs) {
  std::string line;
  for (const auto& length : lengths) {
    line.clear();
    if (length && as_costs) {
      append_cost(line, length->cost);
    } else {
      line = length ? std::to_string(length->moves) : "-";
    }
    std::cout << (line += '\n');
  }
}

/// To the digits that scenarios have. They state 0 where there is no route.
bool is_as_stated(const std::optional<PathLength>& length, double stated) {
  if (!length) return stated == 0;
  return std::abs(length->cost - stated) <= std::max(1e-3, stated * 1e-5);
}

void compare_with_scenario(const PairList& list, const PathLengths& lengths, bool diagonal) {
  std::vector<std::size_t> differing;
  for (std::size_t i = 0; i < list.stated_lengths.size(); ++i) {
    if (!is_as_stated(lengths[i], list.stated_lengths[i])) differing.push_back(i);
  }
  if (differing.empty()) return;
  note(fmt::format("{} of {} differ from the scenario's, the first at pair {}{}",
                   detail::grouped(differing.size()), detail::counted(lengths.size(), "length"),
                   differing.front() + 1,
                   diagonal ? "" : ": its lengths allow diagonal moves, as --diagonal does"));
}

}  // namespace

Answer solve_pairs(const Document& document, const std::string& file, const MoveOptions& moves,
                   bool json) {
  PairList list;
  read_input(file, "the pairs", [&](std::istream& in, const std::string& name) {
    list = read_pairs(in, name, document.layout);
  });
  if (list.pairs.empty())
    throw Error({Diagnostic{.file = file, .message = "there is no pair in this file"}});
  const PathLengths lengths =
      moves.given() ? path_lengths(moves.pathfinder(document), list.pairs, progress_bar())
                    : lengths_in_moves(document.layout, list.pairs);
  if (json) {
    std::cout << pairs_json(document, list.pairs, lengths, moves.given());
  } else {
    print_lengths(lengths, moves.given());
  }
  compare_with_scenario(list, lengths, moves.diagonal());
  return std::ranges::any_of(lengths, [](auto length) { return length.has_value(); }) ? yes : no;
}

}  // namespace maze::cli
