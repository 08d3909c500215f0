#include "generate/m2/mesh.hpp"

#include <numeric>

#include "base/large_vector.hpp"

namespace maze::detail::m2 {

inline void Mesh::add(Position cell, const Offsets& offsets) {
  const auto is_like = [&](Place earlier) {
    Place differences = 0;
    for (unsigned way = 0; way < 8; ++way)
      differences |= this->offsets(earlier)[way] ^ offsets[way];
    return differences == 0;
  };
  if (count() >= 2 && is_like(count() - 2)) {
    pattern_of_.push_back(pattern_of_[count() - 2]);
  } else {
    pattern_of_.push_back(static_cast<std::uint32_t>(patterns_.size()));
    patterns_.push_back(offsets);
  }
  cells.push_back(cell);
}

void Mesh::set_beside(Place cell, unsigned way, Place neighbour) {
  Offsets own = offsets(cell);
  own[way] = neighbour - cell;
  pattern_of_[cell] = static_cast<std::uint32_t>(patterns_.size());
  patterns_.push_back(own);
}

Mesh Mesh::of(const ShapeTiling& tiling, Size size) {
  // Rows are counted from `nowhere`, and one is added at the end. The added ones are empty, so
  // that a neighbour's row needs no check.
  struct Row {
    Place first;
    unsigned length;
  };
  const bool in_rings = tiling.ring_length != nullptr;
  const int row_count = size.height + (in_rings ? 1 : 0);
  std::vector<Row> padded(static_cast<std::size_t>(row_count - ShapeTiling::nowhere.row + 1));
  Row* const rows = padded.data() - ShapeTiling::nowhere.row;
  Place count = 0;
  for (int row = 0; row < row_count; ++row) {
    rows[row] = {count, static_cast<unsigned>(in_rings ? tiling.ring_length(row) : size.width)};
    count += rows[row].length;
  }

  Mesh mesh;
  mesh.cells.reserve(count);
  mesh.pattern_of_.reserve(count);
  mesh.open.resize(count);
  for (int row = 0; row < row_count; ++row) {
    for (unsigned column = 0; column < rows[row].length; ++column) {
      const Position cell{row, static_cast<int>(column)};
      const ShapeTiling::Around around = tiling.around(cell);
      const Place own = rows[row].first + column;
      Offsets offsets;
#pragma GCC unroll 8
      for (unsigned way = 0; way < 8; ++way) {
        const auto [first, length] = rows[around[way].row];
        const auto index = static_cast<unsigned>(around[way].column);
        offsets[way] = index < length ? first + index - own : 0;
      }
      mesh.add(cell, offsets);
    }
  }
  return mesh;
}

Mesh Mesh::part(const std::vector<bool>& wanted) const {
  std::vector<Place> renumbered(count());
  std::exclusive_scan(wanted.begin(), wanted.end(), renumbered.begin(), Place{0});
  Mesh kept;
  for (Place cell = 0; cell < count(); ++cell) {
    if (!wanted[cell]) continue;
    Offsets offsets{};
    for (unsigned way = 0; way < 8; ++way) {
      const Place next = beside(cell, way);
      if (wanted[next]) offsets[way] = renumbered[next] - renumbered[cell];
    }
    kept.add(cells[cell], offsets);
  }
  kept.open.resize(kept.count());
  return kept;
}

Shape Mesh::to_shape(const ShapeTiling& tiling) && {
  constexpr Offsets bits{1, 2, 4, 8, 16, 32, 64, 128};
  std::vector<Shape::Exits> exits;
  exits.reserve(count());
  prefer_huge_pages(exits.data(), count() * sizeof(Shape::Exits));
  for (Place cell = 0; cell < count(); ++cell) {
    const Ways ways = open[cell];
    Shape::Exits own = offsets(cell);
    // `no_place` is all ones, and so a wall is put up without a branch.
    for (unsigned way = 0; way < 8; ++way)
      own[way] = (cell + own[way]) | -Place{(ways & bits[way]) == 0};
    exits.push_back(own);
  }
  return unchecked_shape(tiling, std::move(cells), std::move(exits));
}

Spot spot_of(const ShapeTiling& tiling, Position cell) {
  const Point centre = tiling.centre(cell);
  return {std::llround(1000 * centre.x), std::llround(1000 * centre.y)};
}

}  // namespace maze::detail::m2
