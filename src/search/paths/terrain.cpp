#include "search/paths/terrain.hpp"

#include <charconv>

#include "base/text.hpp"
#include "maze/limits.hpp"

namespace maze::detail {
namespace {

Size checked_map_size(Size size) {
  if (size.width < 1 || size.height < 1) throw Error(concat("a map of ", size, " has no tiles"));
  if (area(size) > limits::tiles)
    throw Error(
        concat("a map of ", size, " is past the limit of ", counted(limits::tiles, "tile")));
  return size;
}

std::string shortest_text(double number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

}  // namespace

Terrain::Terrain(const Grid& grid, Ways ways)
    : ways_(ways), rows_(grid), columns_(rows_.transposed()) {}

Terrain::Terrain(Size size, const Pathfinder::TileCost& cost_of, Ways ways)
    : ways_(ways), rows_(checked_map_size(size)), columns_(Size{}) {
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const std::optional<double> paid = cost_of({row, column});
      if (!paid) continue;
      rows_.set({row, column}, true);
      if (*paid != 1) set_cost({row, column}, *paid);
    }
  }
  columns_ = rows_.transposed();
}

void Terrain::require_inside(Position at) const {
  if (!contains(size(), at))
    throw Error(concat("tile ", at, " is outside the map of ", size(), " tiles"));
}

void Terrain::tally(Position at, int change) {
  if (!rows_[at]) return;
  if (cost(at) != 1) uneven_ += change;
  if (cost(at) >= 1) return;
  least_cost_ = std::min(least_cost(), cost(at));
  cheap_ += change;
}

void Terrain::set_open(Position at, bool open) {
  require_inside(at);
  tally(at, -1);
  rows_.set(at, open);
  columns_.set(flipped(at), open);
  tally(at, 1);
}

void Terrain::set_cost(Position at, double cost) {
  require_inside(at);
  const bool is_good = cost > 0 && cost <= Pathfinder::most_cost;  // which no NaN is
  if (!is_good) {
    throw Error(concat("tile ", at, " cannot cost ", shortest_text(cost)),
                concat("a cost is above 0, and at most ", shortest_text(Pathfinder::most_cost),
                       " so that no sum overflows"));
  }
  costs_.resize(static_cast<std::size_t>(size().height));
  std::vector<double>& row = costs_[static_cast<std::size_t>(at.row)];
  row.resize(static_cast<std::size_t>(size().width), 1);
  tally(at, -1);
  row[static_cast<std::size_t>(at.column)] = cost;
  tally(at, 1);
}

}  // namespace maze::detail
