// Validates and stores the costs of tiles, and tracks the lowest through edits.
#include "search/pathfinder/terrain.hpp"

#include <charconv>

#include "maze/limits.hpp"
#include "maze/text.hpp"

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

Terrain::Terrain(BitRows open, Ways ways)
    : ways_(ways), rows_(std::move(open)), columns_(rows_.transposed()) {
  count_all();
}

Terrain::Terrain(Size size, const Pathfinder::TileCost& cost_of, Ways ways)
    : ways_(ways), rows_(checked_map_size(size)), columns_(Size{}) {
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const std::optional<double> paid = cost_of({row, column});
      if (!paid) continue;
      rows_.set({row, column}, true);
      if (*paid == 0) {
        throw Error(
            concat("tile ", Position{row, column}, " cannot cost 0"),
            "a cost is above 0; for a wall, return std::nullopt, or make the result a bool");
      }
      if (*paid != 1) store_cost({row, column}, *paid);
    }
  }
  columns_ = rows_.transposed();
  count_all();
}

void Terrain::require_inside(Position at) const {
  if (!contains(size(), at))
    throw Error(concat("tile ", at, " is outside the map of ", size(), " tiles"));
}

void Terrain::Least::add(Least other) {
  if (other.tiles == 0 || other.cost > cost) return;
  tiles = other.cost == cost ? tiles + other.tiles : other.tiles;
  cost = other.cost;
}

Terrain::Least Terrain::least_in_row(int row) const {
  Least least;
  if (costs_.empty() || costs_[static_cast<std::size_t>(row)].empty()) {
    for (const Word word : rows_.words().subspan(rows_.bit_of({row, 0}) / 64, rows_.stride()))
      least.add({1, static_cast<std::size_t>(std::popcount(word))});
    return least;
  }
  for (int column = 0; column < size().width; ++column) {
    if (rows_[{row, column}]) least.add({cost({row, column}), 1});
  }
  return least;
}

void Terrain::count_all() {
  open_count_ = rows_.count();
  least_by_row_.reserve(static_cast<std::size_t>(size().height));
  for (int row = 0; row < size().height; ++row)
    least_.add(least_by_row_.emplace_back(least_in_row(row)));
}

/// After a tile has changed. At worst this goes through its row, and the list of the rows.
void Terrain::recount(Position at, std::optional<double> before) {
  Least& in_row = least_by_row_[static_cast<std::size_t>(at.row)];
  if (rows_[at]) {
    ++open_count_;
    in_row.add({cost(at), 1});
    least_.add({cost(at), 1});
  }
  if (!before) return;
  --open_count_;
  if (in_row.remove(*before)) in_row = least_in_row(at.row);
  if (!least_.remove(*before)) return;
  least_ = {};
  for (const Least row : least_by_row_) least_.add(row);
}

void Terrain::set_open(Position at, bool open) {
  require_inside(at);
  const std::optional<double> before = cost_if_open(at);
  rows_.set(at, open);
  columns_.set(flipped(at), open);
  recount(at, before);
}

void Terrain::set_cost(Position at, double cost) {
  require_inside(at);
  const std::optional<double> before = cost_if_open(at);
  store_cost(at, cost);
  recount(at, before);
}

void Terrain::store_cost(Position at, double cost) {
  const bool is_good = cost > 0 && cost <= Pathfinder::most_cost;  // which no NaN is
  if (!is_good) {
    throw Error(concat("tile ", at, " cannot cost ", shortest_text(cost)),
                concat("a cost is above 0, and at most ", shortest_text(Pathfinder::most_cost),
                       " so that no sum overflows"));
  }
  costs_.resize(static_cast<std::size_t>(size().height));
  std::vector<double>& row = costs_[static_cast<std::size_t>(at.row)];
  row.resize(static_cast<std::size_t>(size().width), 1);
  row[static_cast<std::size_t>(at.column)] = cost;
}

}  // namespace maze::detail
