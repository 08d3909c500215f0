// Labels the components of small boxes by flood fill, and merges them up a tree of boxes.
#include "search/pathfinder/regions.hpp"

#include "base/disjoint_sets.hpp"
#include "maze/geometry.hpp"

namespace maze::detail {
namespace {

/// A row of a box fits in one word, and so does a bit for each of its rows and the two beside it.
constexpr int box_side = 32;

/// Whether a box is cut into a left and a right half, and not an upper and a lower.
bool is_split_vertically(Size size) { return size.width >= size.height; }

/// A tile of a box's border, counted from the box's corner.
Position border_tile(Size size, Direction side, std::size_t index) {
  const int along = static_cast<int>(index);
  if (side == Direction::north) return {0, along};
  if (side == Direction::south) return {size.height - 1, along};
  return {along, side == Direction::west ? 0 : size.width - 1};
}

}  // namespace

/// Fills the components of one of the smallest boxes, a row at a time.
class Regions::Flood {
 public:
  Flood(const BitRows& open, const Box& box) : box_(box) {
    for (int row = 0; row < box.size.height; ++row) {
      unfilled_[static_cast<std::size_t>(row) + 1] =
          open.from(open.bit_of({box.corner.row + row, box.corner.column})) &
          low_bits(static_cast<std::size_t>(box.size.width));
    }
  }

  [[nodiscard]] bool is_unfilled(Position at) const {
    return (unfilled_[static_cast<std::size_t>(at.row) + 1] >> at.column & 1U) != 0;
  }

  /// Calls `on_border(side, index)` for the tiles of the border that it fills, until that returns
  /// true.
  void fill(Position from, auto&& on_border) {
    std::array<Word, box_side + 2> seeds{};
    seeds[static_cast<std::size_t>(from.row) + 1] = Word{1} << from.column;
    for (Word waiting = Word{2} << from.row; waiting != 0;) {
      const auto row = static_cast<std::size_t>(std::countr_zero(waiting));
      waiting &= waiting - 1;
      const Word filled =
          filled_down(filled_up(seeds[row] & unfilled_[row], unfilled_[row]), unfilled_[row]);
      unfilled_[row] ^= filled;
      if (report_border(row - 1, filled, on_border)) return;
      for (const std::size_t next : {row - 1, row + 1}) {
        seeds[next] |= filled;
        waiting |= static_cast<Word>((filled & unfilled_[next]) != 0) << next;
      }
    }
  }

  /// The component that a tile is in. If that is 0, all that is connected to the tile has been
  /// filled.
  Component component_of(Position from) {
    Component component = 0;
    fill(from, [&](Direction side, std::size_t index) {
      component = box_.border[index_of(side)][index];
      return true;
    });
    return component;
  }

 private:
  bool report_border(std::size_t row, Word filled, auto&& on_border) const {
    const auto touch = [&](Direction side, std::size_t index) {
      return !box_.border[index_of(side)].empty() && on_border(side, index);
    };
    if ((filled & 1U) != 0 && touch(Direction::west, row)) return true;
    if (filled >> (box_.size.width - 1) != 0 && touch(Direction::east, row)) return true;
    for (const Direction side : {Direction::north, Direction::south}) {
      if (static_cast<int>(row) != border_tile(box_.size, side, 0).row) continue;
      for (Word rest = filled; rest != 0; rest &= rest - 1) {
        if (touch(side, static_cast<std::size_t>(std::countr_zero(rest)))) return true;
      }
    }
    return false;
  }

  const Box& box_;
  std::array<Word, box_side + 2> unfilled_{};  // with an empty row above and below
};

Regions::Regions(const BitRows& open) : boxes_{Box{{}, open.size()}} { split(open, 0); }

void Regions::split(const BitRows& open, std::uint32_t index) {
  const Position corner = boxes_[index].corner;
  const Size size = boxes_[index].size;
  if (std::max(size.width, size.height) <= box_side) return label_border(open, boxes_[index]);
  Box first{corner, size, index};
  Box second = first;
  const auto along = is_split_vertically(size) ? &Size::width : &Size::height;
  first.size.*along = (size.*along + box_side - 1) / box_side / 2 * box_side;
  second.size.*along -= first.size.*along;
  (is_split_vertically(size) ? second.corner.column : second.corner.row) += first.size.*along;
  const auto next = static_cast<std::uint32_t>(boxes_.size());
  boxes_[index].halves = {next, next + 1};
  boxes_.push_back(std::move(first));
  boxes_.push_back(std::move(second));
  split(open, next);
  split(open, next + 1);
  merge(boxes_[index]);
}

void Regions::label_border(const BitRows& open, Box& box) {
  for (const Direction side : directions) {
    const Position first = border_tile(box.size, side, 0) + side;
    const bool is_inner =
        contains(open.size(), {box.corner.row + first.row, box.corner.column + first.column});
    const int length = index_of(side) % 2 == 0 ? box.size.width : box.size.height;
    box.border[index_of(side)].assign(is_inner ? static_cast<std::size_t>(length) : 0, 0);
  }
  box.components = 0;
  Flood flood(open, box);
  for (const Direction side : directions) {
    for (std::size_t i = 0; i < box.border[index_of(side)].size(); ++i) {
      if (!flood.is_unfilled(border_tile(box.size, side, i))) continue;
      ++box.components;
      flood.fill(border_tile(box.size, side, i), [&box](Direction reached, std::size_t index) {
        box.border[index_of(reached)][index] = box.components;
        return false;
      });
    }
  }
}

void Regions::merge(Box& box) {
  Box& first = boxes_[box.halves[0]];
  Box& second = boxes_[box.halves[1]];
  const Direction across = is_split_vertically(box.size) ? Direction::east : Direction::south;
  const std::vector<Component>& near = first.border[index_of(across)];
  const std::vector<Component>& far = second.border[index_of(opposite(across))];
  // The second half's components are counted on from the first's.
  DisjointSets sets(first.components + second.components + 1);
  for (std::size_t i = 0; i < near.size(); ++i) {
    if (near[i] != 0 && far[i] != 0) sets.join(near[i], first.components + far[i]);
  }

  std::vector<Component> numbers(first.components + second.components + 1);
  Component count = 0;
  const auto number = [&](Component component, Component offset) -> Component {
    if (component == 0) return 0;
    Component& known = numbers[sets.find(component + offset)];
    if (known == 0) known = ++count;
    return known;
  };
  for (const Direction side : directions) {
    std::vector<Component>& border = box.border[index_of(side)];
    border.clear();
    const auto take = [&](const Box& half, Component offset) {
      const std::vector<Component>& components = half.border[index_of(side)];
      border.reserve(border.size() + components.size());
      for (const Component component : components) border.push_back(number(component, offset));
    };
    if (side != across) take(first, 0);
    if (side != opposite(across)) take(second, first.components);
  }
  box.components = count;
  for (Box* half : {&first, &second}) {
    half->above.resize(half->components + 1);
    for (Component component = 1; component <= half->components; ++component)
      half->above[component] = number(component, half == &first ? 0 : first.components);
  }
}

void Regions::update(const BitRows& open, Position at) {
  for (std::uint32_t index = smallest_box(at);; index = boxes_[index].parent) {
    Box& box = boxes_[index];
    const Border before = box.border;
    box.halves[0] == 0 ? label_border(open, box) : merge(box);
    if (box.border == before) return;  // as the whole map's always is, being empty
  }
}

std::uint32_t Regions::smallest_box(Position at) const {
  std::uint32_t index = 0;
  while (boxes_[index].halves[0] != 0) {
    const Position second = boxes_[boxes_[index].halves[1]].corner;
    index = boxes_[index].halves[at.row >= second.row && at.column >= second.column ? 1 : 0];
  }
  return index;
}

/// The smallest box that holds the whole region clear of its border, and the region's number there.
std::pair<std::uint32_t, Regions::Component> Regions::region_of(std::uint32_t box,
                                                                Component component) const {
  for (; component <= boxes_[box].components; box = boxes_[box].parent)
    component = boxes_[box].above[component];
  return {box, component};
}

bool Regions::connected(const BitRows& open, Position a, Position b) const {
  const std::uint32_t box_a = smallest_box(a);
  const std::uint32_t box_b = smallest_box(b);
  const auto within = [this](std::uint32_t box, Position at) {
    return Position{at.row - boxes_[box].corner.row, at.column - boxes_[box].corner.column};
  };
  Flood from_a(open, boxes_[box_a]);
  const Component component_a = from_a.component_of(within(box_a, a));
  if (component_a == 0) return box_a == box_b && !from_a.is_unfilled(within(box_b, b));
  const Component component_b = Flood(open, boxes_[box_b]).component_of(within(box_b, b));
  return component_b != 0 && region_of(box_a, component_a) == region_of(box_b, component_b);
}

}  // namespace maze::detail
