// Finds the corners of a map, and those that can be seen from a tile.
#include "search/pathfinder/corners.hpp"

namespace maze::detail {
namespace {

/// A bit for each open tile: `choose(falling, rising)` is given a word of the corners that a line
/// of each slant grazes. A tile is a corner if two neighbours are open and the one between is not:
///
///     beside   #
///       c     next
BitRows tiles_where(const BitRows& open, auto&& choose) {
  BitRows chosen(open.size());
  const std::size_t row = 64 * open.stride();
  const std::size_t end = open.bit_of({open.size().height, 0});
  for (std::size_t bit = open.bit_of({0, 0}); bit < end; bit += 64) {
    const auto off = [&](std::size_t beside, std::size_t next) {
      return open.from(beside) & open.from(next) & ~open.from(beside + next - bit);
    };
    const Word falling = off(bit - row, bit + 1) | off(bit + row, bit - 1);
    const Word rising = off(bit - row, bit - 1) | off(bit + row, bit + 1);
    chosen.words()[bit / 64] = choose(falling, rising) & open.from(bit);
  }
  return chosen;
}

Heading only_wall(const BitRows& open, Position corner) {
  int walls = 0;
  Heading wall;
  for (const Heading way : {Heading{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
    const Position at = way.after(corner);
    if (open[at] || !open[{at.row, corner.column}] || !open[{corner.row, at.column}]) continue;
    ++walls;
    wall = way;
  }
  return walls == 1 ? wall : Heading{};
}

/// Looks along rows of bits, forward for 1 and back for -1, from each step of a diagonal.
template <int way>
class Ray {
 public:
  Ray(const BitRows& bits, Position from, int down)
      : words_(bits.words()),
        bit_(bits.bit_of(from)),
        step_(bits.bit_of({from.row + down, from.column + way}) - bit_) {}

  void advance() { bit_ += step_; }

  /// The steps to the first clear bit, from `first` on. Past `most` they need not be exact.
  [[nodiscard]] int steps_within(int most, int first = 1) const {
    for (int steps = first; steps < most; steps += 64) {
      const auto ahead = static_cast<std::size_t>(steps);
      const Word clear = ~bits_at(words_, way > 0 ? bit_ + ahead : bit_ - ahead - 63);
      if (clear != 0) return steps + (way > 0 ? std::countr_zero(clear) : std::countl_zero(clear));
    }
    return most;
  }

 private:
  std::span<const Word> words_;
  std::size_t bit_;
  std::size_t step_;
};

}  // namespace

Corners::Slant::Slant(const BitRows& open, int across)
    : rows(tiles_where(
          open, [across](Word falling, Word rising) { return across > 0 ? ~falling : ~rising; })),
      columns(rows.transposed()) {}

std::size_t Corners::count(const BitRows& open) { return tiles_where(open, std::bit_or()).count(); }

Corners::Corners(const Terrain& terrain)
    : falling_(terrain.rows(), 1),
      rising_(terrain.rows(), -1),
      corners_(tiles_where(terrain.rows(), std::bit_or())),
      before_(corners_.words().size()) {
  positions_.reserve(corners_.count());
  for (int row = 0; row < terrain.size().height; ++row) {
    for (int column = 0; column < terrain.size().width; column += 64) {
      const std::size_t word = corners_.bit_of({row, column}) / 64;
      before_[word] = static_cast<std::uint32_t>(positions_.size());
      for (Word rest = corners_.words()[word]; rest != 0; rest &= rest - 1)
        positions_.push_back({row, column + std::countr_zero(rest)});
    }
  }
  walls_.reserve(size());
  for (const Position corner : positions_) walls_.push_back(only_wall(terrain.rows(), corner));
}

Flank Corners::flank(Ways ways, std::uint32_t corner, Position toward) const {
  const Heading way = Heading::toward(positions_[corner], toward);
  const int down = way.down * walls_[corner].down;
  const int across = way.across * walls_[corner].across;
  // With four ways, a right angle on one side is as short as cutting it off.
  const bool is_either = (down == across) | ((ways == Ways::four) & (down + across < 0));
  return static_cast<Flank>(static_cast<int>(!is_either) << static_cast<int>(down < across));
}

Link Corners::link(const Terrain& terrain, Position from, Position corner) const {
  const std::size_t bit = corners_.bit_of(corner);
  const int in_word = std::popcount(corners_.words()[bit / 64] & low_bits(bit % 64));
  const std::uint32_t number = before_[bit / 64] + static_cast<std::uint32_t>(in_word);
  return {number, flank(terrain.ways(), number, from), free_length(terrain.ways(), from, corner)};
}

void Corners::look_straight(const Terrain& terrain, Position from, Heading way,
                            std::vector<Link>& links) const {
  const auto steps = [&](const Slant& slant) {
    return way.down == 0 ? slant.rows.steps_to_clear(from, way.across)
                         : slant.columns.steps_to_clear(flipped(from), way.down);
  };
  const Position stop = way.after(from, std::min(steps(falling_), steps(rising_)));
  if (corners_[stop]) links.push_back(link(terrain, from, stop));
}

/// From each step of a diagonal it looks along the row and the column, never as far as a wall or a
/// corner that an earlier step saw:
///
///     s - - - - - - #
///       \ - - c            c is found, and hides d
///         \ - - - d
template <int down, int across>
void Corners::look_diagonally(const Terrain& terrain, Position from,
                              std::vector<Link>& links) const {
  const auto note = [&](Position stop) {
    if (corners_[stop]) links.push_back(link(terrain, from, stop));
  };
  const Heading way{down, across};
  if (!can_go_diagonally(terrain.rows(), from, way)) return;
  const auto& [rows, columns] = down == across ? falling_ : rising_;
  Ray<across> along(rows, from, down);
  Ray<down> upright(columns, flipped(from), across);
  int width = along.steps_within(INT_MAX);
  int height = upright.steps_within(INT_MAX);
  for (Position at = way.after(from);; at = way.after(at)) {
    along.advance();
    upright.advance();
    const int wide = along.steps_within(width + 1, 0);
    if (wide == 0) return note(at);
    const int high = upright.steps_within(height + 1);
    if (wide < width) note({at.row, at.column + across * wide});
    if (high < height) note({at.row + down * high, at.column});
    width = std::min(width, wide);
    height = std::min(height, high);
    if ((wide == 1 || high == 1) && !can_go_diagonally(terrain.rows(), at, way)) return;
  }
}

void Corners::near(const Terrain& terrain, Position from, std::vector<Link>& links) const {
  links.clear();
  for (const Heading way : {Heading{-1, 0}, {0, -1}, {0, 1}, {1, 0}})
    look_straight(terrain, from, way, links);
  look_diagonally<-1, -1>(terrain, from, links);
  look_diagonally<-1, 1>(terrain, from, links);
  look_diagonally<1, -1>(terrain, from, links);
  look_diagonally<1, 1>(terrain, from, links);
}

void Corners::after(const Terrain& terrain, std::uint32_t corner, std::vector<Link>& links) const {
  const Position from = positions_[corner];
  links.clear();
  look_straight(terrain, from, {0, 1}, links);
  look_straight(terrain, from, {1, 0}, links);
  if (!rising_.rows[from]) look_diagonally<1, -1>(terrain, from, links);
  if (!falling_.rows[from]) look_diagonally<1, 1>(terrain, from, links);
}

}  // namespace maze::detail
