// The baseline as a program: maze_astar MAP SCEN prints a cost, or -, for each line of a scenario.
#include "astar.hpp"

#include <cstdio>
#include <fstream>
#include <string>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::ifstream map(argv[1]);
  std::string skipped;
  maze::Size size;
  map >> skipped >> skipped >> skipped >> size.height >> skipped >> size.width >> skipped;
  std::vector<std::string> rows(static_cast<std::size_t>(size.height));
  for (std::string& row : rows) map >> row;
  if (!map) return 2;
  maze::bench::PlainAStar search(size, [&rows](maze::Position at) {
    const char tile = rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)];
    return tile == '.' || tile == 'G' || tile == 'S';
  });

  std::ifstream scenario(argv[2]);
  std::getline(scenario, skipped);
  maze::Position from;
  maze::Position to;
  while (scenario >> skipped >> skipped >> skipped >> skipped >> from.column >> from.row >>
         to.column >> to.row >> skipped) {
    const std::optional<double> cost = search.cost(from, to);
    cost ? std::printf("%.4f\n", *cost) : std::puts("-");
  }
}
