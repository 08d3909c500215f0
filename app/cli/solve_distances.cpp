#include "cli/solve_distances.hpp"

#include <iostream>

#include "cli/console.hpp"
#include "cli/maze_output.hpp"
#include "maze/solve.hpp"

namespace maze::cli {
namespace {

/// The distances of a row, with commas between them.
std::string row_text(const FlowField& field, int row, bool as_costs, std::string_view no_route) {
  std::string text;
  for (int column = 0; column < field.size().width; ++column) {
    if (column > 0) text += ',';
    const auto distance = field.distance({row, column});
    if (!distance) {
      text += no_route;
    } else if (as_costs) {
      append_cost(text, *distance);
    } else {
      text += std::to_string(static_cast<std::size_t>(*distance));
    }
  }
  return text;
}

}  // namespace

Answer solve_distances(const Document& document, const MoveOptions& moves,
                       const std::string& output, bool json) {
  const std::string ending = extension_of(output);
  if (ending != "csv" && !is_plain_text(ending))
    throw Error("--distances writes CSV, and ." + detail::printable(ending) + " is something else",
                "end the name in .csv; maze draw --heat makes a picture of them");
  const FlowField field = flow_to_goals(document.layout, moves.pathfinder(document));
  const int rows = field.size().height;
  if (!json || !output.empty()) {
    write_output(output, [&](std::ostream& out) {
      for (int row = 0; row < rows && out; ++row)
        out << row_text(field, row, moves.given(), "") << '\n';
    });
  }
  if (!json) return yes;
  std::cout << R"({"format":")" << name_of(document.format) << R"(","distances":[)";
  for (int row = 0; row < rows && std::cout; ++row)
    std::cout << (row == 0 ? "[" : ",[") << row_text(field, row, moves.given(), "null") << ']';
  std::cout << "]}\n";
  return yes;
}

}  // namespace maze::cli
