#include "maze/pairs.hpp"

#include "harness.hpp"
#include "maze/load.hpp"

using namespace maze;

void fuzz(std::istream& in) {
  static const std::array layouts{load("race"), load("runner")};
  const Layout& layout = layouts[in.get() == 'r' ? 1 : 0];
  const PairList list = read_pairs(in, "input", layout);
  require(route_lengths(layout, list.pairs).size() == list.pairs.size(), "each pair has an answer");
}
