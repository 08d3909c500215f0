#include "generate/m2/mesh.hpp"

#include "base/large_vector.hpp"

namespace maze::detail::m2 {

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

  Mesh mesh{large_vector<Position>(count), large_vector<Shape::Exits>(count),
            std::vector<std::uint8_t>(count)};
  Place cell = 0;
  for (int row = 0; row < row_count; ++row) {
    for (int column = 0; column < static_cast<int>(rows[row].length); ++column, ++cell) {
      mesh.cells[cell] = {row, column};
      const ShapeTiling::Around around = tiling.around({row, column});
#pragma GCC unroll 8
      for (unsigned way = 0; way < 8; ++way) {
        const auto [first, length] = rows[around[way].row];
        const auto index = static_cast<unsigned>(around[way].column);
        mesh.beside[cell][way] = index < length ? first + index : no_place;
      }
    }
  }
  return mesh;
}

Mesh Mesh::part(const std::vector<bool>& wanted) const {
  Mesh kept;
  std::vector<Place> renumbered(count(), no_place);
  for (Place cell = 0; cell < count(); ++cell) {
    if (!wanted[cell]) continue;
    renumbered[cell] = kept.count();
    kept.cells.push_back(cells[cell]);
    kept.beside.push_back(beside[cell]);
  }
  for (Shape::Exits& exits : kept.beside) {
    for (Place& to : exits) to = to == no_place ? no_place : renumbered[to];
  }
  kept.open.resize(kept.count());
  return kept;
}

Shape Mesh::to_shape(const ShapeTiling& tiling) && {
  constexpr Shape::Exits bits{1, 2, 4, 8, 16, 32, 64, 128};
  for (Place cell = 0; cell < count(); ++cell) {
    const Ways ways = open[cell];
    // `no_place` is all ones, and so a wall is put up without a branch.
    for (unsigned way = 0; way < 8; ++way) beside[cell][way] |= -Place{(ways & bits[way]) == 0};
  }
  return unchecked_shape(tiling, std::move(cells), std::move(beside));
}

Spot spot_of(const ShapeTiling& tiling, Position cell) {
  const Point centre = tiling.centre(cell);
  return {std::llround(1000 * centre.x), std::llround(1000 * centre.y)};
}

}  // namespace maze::detail::m2
