// Builds a mesh from a tiling, with one table of offsets for all cells that are alike.
#include "generate/m2/mesh.hpp"

#include <numeric>

namespace maze::detail::m2 {

void Mesh::add(const Offsets& offsets) {
  Place hash = 0;
  for (const Place offset : offsets) hash = (hash + offset) * 0x9E3779B1U;
  std::uint32_t& recent = recent_[hash >> 24U];
  if (patterns_.empty() || patterns_[recent] != offsets) {
    recent = static_cast<std::uint32_t>(patterns_.size());
    patterns_.push_back(offsets);
  }
  pattern_of_.push_back(recent);
}

void Mesh::repeat_last_two(std::size_t count) {
  const std::size_t added = pattern_of_.size();
  const std::array pair{pattern_of_[added - 2], pattern_of_[added - 1]};
  pattern_of_.resize(added + count);
  for (std::size_t cell = added; cell < added + count; cell += 2) {
    pattern_of_[cell] = pair[0];
    pattern_of_[cell + 1] = pair[1];
  }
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

  const auto offsets_of = [&](int row, unsigned column) {
    const ShapeTiling::Around around = tiling.around({row, static_cast<int>(column)});
    const Place own = rows[row].first + column;
    Offsets offsets;
    for (unsigned way = 0; way < 8; ++way) {
      const auto [first, length] = rows[around[way].row];
      const auto index = static_cast<unsigned>(around[way].column);
      offsets[way] = index < length ? first + index - own : 0;
    }
    return offsets;
  };

  Mesh mesh;
  mesh.cells.resize(count);
  mesh.pattern_of_.reserve(count);
  mesh.open.resize(count);
  for (int row = 0; row < row_count; ++row) {
    const auto [first, length] = rows[row];
    for (unsigned column = 0; column < length; ++column)
      mesh.cells[first + column] = {row, static_cast<int>(column)};
    for (unsigned column = 0; column < length;) {
      const auto end = static_cast<unsigned>(
          tiling.alike_until({row, static_cast<int>(column)}, static_cast<int>(length)));
      const unsigned pairs = (end - column) / 2;
      mesh.add(offsets_of(row, column++));
      if (pairs < 2) continue;
      mesh.add(offsets_of(row, column++));
      mesh.repeat_last_two(2 * (pairs - 1));
      column += 2 * (pairs - 1);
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
    kept.cells.push_back(cells[cell]);
    kept.add(offsets);
  }
  kept.open.resize(kept.count());
  return kept;
}

Shape Mesh::to_shape(const ShapeTiling& tiling) && {
  return unchecked_shape(tiling, std::move(cells),
                         {std::move(patterns_), std::move(pattern_of_), std::move(open)});
}

ExactPoint exact_centre(const ShapeTiling& tiling, Position cell) {
  const Point centre = tiling.centre(cell);
  return {std::llround(1000 * centre.x), std::llround(1000 * centre.y)};
}

}  // namespace maze::detail::m2
