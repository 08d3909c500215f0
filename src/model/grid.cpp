#include "maze/grid.hpp"

#include "base/bits.hpp"
#include "model/ends.hpp"
#include "model/form.hpp"

namespace maze {

using namespace detail;

Grid::Grid(Size size, std::vector<std::uint64_t> open, Ends ends) : size_(size) {
  if (size.width < 1 || size.height < 1) throw Error("a maze needs at least one tile");
  const std::size_t count = place_count();
  if (count > limits::tiles) throw Error(too_many_tiles());
  if (open.size() * 64 < count)
    throw Error(concat("a ", size, " grid needs ", counted(count, "bit")));
  open.resize(count / 64 + 2);  // `bits_at` reads a word ahead
  open[count / 64] &= low_bits(count % 64);
  open.back() = 0;
  open_ = std::make_shared<const std::vector<std::uint64_t>>(std::move(open));
  set_ends(std::move(ends));
}

void Grid::set_ends(Ends ends) {
  ends_ = tidied(std::move(ends), place_count());
  for (const auto* places : {&ends_.starts, &ends_.goals}) {
    for (const Place end : *places) {
      if (!is_open(end)) throw Error(concat(position(end), " is a wall"));
    }
  }
}

Grid Grid::with_ends(Ends ends) const {
  Grid copy = *this;
  copy.set_ends(std::move(ends));
  return copy;
}

bool operator==(const Grid& a, const Grid& b) {
  return a.size_ == b.size_ && a.ends_ == b.ends_ && *a.open_ == *b.open_;
}

}  // namespace maze
