#include "search/pathfinder/regions.hpp"

#include "base/disjoint_sets.hpp"
#include "model/geometry.hpp"

namespace maze::detail {
namespace {

constexpr int box_side = 32;

/// Whether a box is cut into a left and a right half, and not an upper and a lower.
bool is_cut_upright(Size size) { return size.width >= size.height; }

/// A tile of a box's rim, counted from the box's corner.
Position rim_tile(Size size, Direction side, std::size_t index) {
  const int along = static_cast<int>(index);
  if (side == Direction::north) return {0, along};
  if (side == Direction::south) return {size.height - 1, along};
  return {along, side == Direction::west ? 0 : size.width - 1};
}

}  // namespace

/// Fills the parts of one of the smallest boxes, a row at a time.
class Regions::Flood {
 public:
  Flood(const BitRows& open, const Box& box) : box_(box) {
    for (int row = 0; row < box.size.height; ++row) {
      dry_[static_cast<std::size_t>(row) + 1] =
          open.from(open.bit_of({box.corner.row + row, box.corner.column})) &
          low_bits(static_cast<std::size_t>(box.size.width));
    }
  }

  [[nodiscard]] bool is_dry(Position at) const {
    return (dry_[static_cast<std::size_t>(at.row) + 1] >> at.column & 1U) != 0;
  }

  /// Calls `on_rim(side, index)` for the tiles of the rim that it fills, until that returns true.
  void fill(Position from, auto&& on_rim) {
    std::array<Word, box_side + 2> seeds{};
    seeds[static_cast<std::size_t>(from.row) + 1] = Word{1} << from.column;
    for (Word waiting = Word{2} << from.row; waiting != 0;) {
      const auto row = static_cast<std::size_t>(std::countr_zero(waiting));
      waiting &= waiting - 1;
      const Word wet = filled_down(filled_up(seeds[row] & dry_[row], dry_[row]), dry_[row]);
      dry_[row] ^= wet;
      if (tell(row - 1, wet, on_rim)) return;
      for (const std::size_t next : {row - 1, row + 1}) {
        seeds[next] |= wet;
        waiting |= static_cast<Word>((wet & dry_[next]) != 0) << next;
      }
    }
  }

  /// The part that a tile is in. If that is 0, all that is connected to the tile has been filled.
  Part part_of(Position from) {
    Part part = 0;
    fill(from, [&](Direction side, std::size_t index) {
      part = box_.rim[index_of(side)][index];
      return true;
    });
    return part;
  }

 private:
  bool tell(std::size_t row, Word wet, auto&& on_rim) const {
    const auto touch = [&](Direction side, std::size_t index) {
      return !box_.rim[index_of(side)].empty() && on_rim(side, index);
    };
    if ((wet & 1U) != 0 && touch(Direction::west, row)) return true;
    if (wet >> (box_.size.width - 1) != 0 && touch(Direction::east, row)) return true;
    for (const Direction side : {Direction::north, Direction::south}) {
      if (static_cast<int>(row) != rim_tile(box_.size, side, 0).row) continue;
      for (Word rest = wet; rest != 0; rest &= rest - 1) {
        if (touch(side, static_cast<std::size_t>(std::countr_zero(rest)))) return true;
      }
    }
    return false;
  }

  const Box& box_;
  std::array<Word, box_side + 2> dry_{};  // with an empty row above and below
};

Regions::Regions(const BitRows& open) : boxes_{Box{{}, open.size()}} { split(open, 0); }

void Regions::split(const BitRows& open, std::uint32_t index) {
  const Position corner = boxes_[index].corner;
  const Size size = boxes_[index].size;
  if (std::max(size.width, size.height) <= box_side) return survey(open, boxes_[index]);
  Box first{corner, size, index};
  Box second = first;
  const auto along = is_cut_upright(size) ? &Size::width : &Size::height;
  first.size.*along = (size.*along + box_side - 1) / box_side / 2 * box_side;
  second.size.*along -= first.size.*along;
  (is_cut_upright(size) ? second.corner.column : second.corner.row) += first.size.*along;
  const auto next = static_cast<std::uint32_t>(boxes_.size());
  boxes_[index].halves = {next, next + 1};
  boxes_.push_back(std::move(first));
  boxes_.push_back(std::move(second));
  split(open, next);
  split(open, next + 1);
  merge(boxes_[index]);
}

void Regions::survey(const BitRows& open, Box& box) {
  for (const Direction side : directions) {
    const Position first = rim_tile(box.size, side, 0) + side;
    const bool is_inner =
        contains(open.size(), {box.corner.row + first.row, box.corner.column + first.column});
    const int length = index_of(side) % 2 == 0 ? box.size.width : box.size.height;
    box.rim[index_of(side)].assign(is_inner ? static_cast<std::size_t>(length) : 0, 0);
  }
  box.parts = 0;
  Flood flood(open, box);
  for (const Direction side : directions) {
    for (std::size_t i = 0; i < box.rim[index_of(side)].size(); ++i) {
      if (!flood.is_dry(rim_tile(box.size, side, i))) continue;
      ++box.parts;
      flood.fill(rim_tile(box.size, side, i), [&box](Direction reached, std::size_t index) {
        box.rim[index_of(reached)][index] = box.parts;
        return false;
      });
    }
  }
}

void Regions::merge(Box& box) {
  Box& first = boxes_[box.halves[0]];
  Box& second = boxes_[box.halves[1]];
  const Direction across = is_cut_upright(box.size) ? Direction::east : Direction::south;
  const std::vector<Part>& near = first.rim[index_of(across)];
  const std::vector<Part>& far = second.rim[index_of(opposite(across))];
  // The second half's parts are counted on from the first's.
  DisjointSets sets(first.parts + second.parts + 1);
  for (std::size_t i = 0; i < near.size(); ++i) {
    if (near[i] != 0 && far[i] != 0) sets.join(near[i], first.parts + far[i]);
  }

  std::vector<Part> numbers(first.parts + second.parts + 1);
  Part count = 0;
  const auto number = [&](Part part, Part offset) -> Part {
    if (part == 0) return 0;
    Part& known = numbers[sets.find(part + offset)];
    if (known == 0) known = ++count;
    return known;
  };
  for (const Direction side : directions) {
    std::vector<Part>& rim = box.rim[index_of(side)];
    rim.clear();
    const auto take = [&](const Box& half, Part offset) {
      const std::vector<Part>& parts = half.rim[index_of(side)];
      rim.reserve(rim.size() + parts.size());
      for (const Part part : parts) rim.push_back(number(part, offset));
    };
    if (side != across) take(first, 0);
    if (side != opposite(across)) take(second, first.parts);
  }
  box.parts = count;
  for (Box* half : {&first, &second}) {
    half->above.resize(half->parts + 1);
    for (Part part = 1; part <= half->parts; ++part)
      half->above[part] = number(part, half == &first ? 0 : first.parts);
  }
}

void Regions::update(const BitRows& open, Position at) {
  for (std::uint32_t index = smallest_box(at);; index = boxes_[index].parent) {
    Box& box = boxes_[index];
    const Rim before = box.rim;
    box.halves[0] == 0 ? survey(open, box) : merge(box);
    if (box.rim == before) return;  // as the whole map's always is, being empty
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

/// The smallest box that holds the whole region clear of its rim, and the region's number there.
std::pair<std::uint32_t, Regions::Part> Regions::region_of(std::uint32_t box, Part part) const {
  for (; part <= boxes_[box].parts; box = boxes_[box].parent) part = boxes_[box].above[part];
  return {box, part};
}

bool Regions::connected(const BitRows& open, Position a, Position b) const {
  const std::uint32_t box_a = smallest_box(a);
  const std::uint32_t box_b = smallest_box(b);
  const auto within = [this](std::uint32_t box, Position at) {
    return Position{at.row - boxes_[box].corner.row, at.column - boxes_[box].corner.column};
  };
  Flood from_a(open, boxes_[box_a]);
  const Part part_a = from_a.part_of(within(box_a, a));
  if (part_a == 0) return box_a == box_b && !from_a.is_dry(within(box_b, b));
  const Part part_b = Flood(open, boxes_[box_b]).part_of(within(box_b, b));
  return part_b != 0 && region_of(box_a, part_a) == region_of(box_b, part_b);
}

}  // namespace maze::detail
