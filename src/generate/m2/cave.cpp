// Generates caves. A cellular automaton turns random noise into caverns. The smallest are filled
// in, and the others are joined by the shortest tunnels.
#include <algorithm>

#include "base/bits.hpp"
#include "generate/m2/dig.hpp"
#include "generate/m2/mask.hpp"
#include "maze/geometry.hpp"

namespace maze::detail::m2 {
namespace {

constexpr int initial_rock_percent = 50;
constexpr int rough_rounds = 3;
constexpr int smooth_rounds = 3;
constexpr std::size_t smallest_cavern = 16;

/// The tiles inside the outer wall.
class Cave {
 public:
  explicit Cave(Size size)
      : size_(size),
        stride_(static_cast<std::size_t>(size.width + 2 * margin)),
        rock_(stride_ * static_cast<std::size_t>(size.height + 2 * margin), 1) {}

  void scatter(int rock, Random& random) {
    for_each_tile(
        [&](std::size_t at) { rock_[at] = static_cast<int>(random.below(100)) < rock ? 1 : 0; });
  }

  /// Each tile becomes what most around it are. With `pillars`, rock also grows where there is
  /// almost none within two tiles, which breaks up wide floors.
  void smooth(bool pillars) {
    const std::vector<std::uint8_t> near = rock_within(1);
    const std::vector<std::uint8_t> far = pillars ? rock_within(2) : near;
    for_each_tile(
        [&](std::size_t at) { rock_[at] = near[at] >= 5 || (pillars && far[at] <= 2) ? 1 : 0; });
  }

  /// Returns how many tiles stay open.
  std::size_t fill_pockets() {
    Bits seen(rock_.size());
    std::vector<std::size_t> cavern;
    std::size_t open = 0;
    for_each_tile([&](std::size_t first) {
      if (rock_[first] != 0 || !seen.claim(first)) return;
      cavern.assign(1, first);
      for (std::size_t done = 0; done < cavern.size(); ++done) {
        const std::size_t at = cavern[done];
        for (const std::size_t next : {at - stride_, at + 1, at + stride_, at - 1}) {
          if (rock_[next] == 0 && seen.claim(next)) cavern.push_back(next);
        }
      }
      if (cavern.size() >= smallest_cavern) {
        open += cavern.size();
      } else {
        for (const std::size_t at : cavern) rock_[at] = 1;
      }
    });
    return open;
  }

  /// A tunnel is two or three tiles wide, by chance.
  void dig_tunnels(Random& random) {
    std::vector<bool> open;
    for_each_tile([&](std::size_t at) { open.push_back(rock_[at] == 0); });
    std::vector<bool> tunnels = open;
    add_bridges(Mesh::of(tiling_named("square"), size_), tunnels);
    for (Place tile = 0; tile < open.size(); ++tile) {
      if (open[tile] || !tunnels[tile]) continue;
      const Position at = position_in(size_, tile);
      rock_[index(at)] = 0;
      for (const Direction direction : directions) {
        const bool is_dug =
            direction == Direction::east || direction == Direction::south || random.below(2) == 0;
        if (is_dug && contains(size_, at + direction)) rock_[index(at + direction)] = 0;
      }
    }
  }

  /// The ends lie clear of the rock, if there are such tiles.
  [[nodiscard]] Grid to_grid() const {
    const Size whole{size_.width + 2, size_.height + 2};
    const std::vector<std::uint8_t> near = rock_within(1);
    Bits open(area(whole));
    std::vector<Place> clear;
    std::vector<Place> others;
    for (Place tile = 0; tile < area(size_); ++tile) {
      const Position at = position_in(size_, tile);
      if (rock_[index(at)] != 0) continue;
      const Place place = place_in(whole, {at.row + 1, at.column + 1});
      open.set(place);
      (near[index(at)] == 0 ? clear : others).push_back(place);
    }
    return with_far_ends({whole, std::move(open).take()}, clear.size() >= 8 ? clear : others);
  }

 private:
  static constexpr int margin = 2;  // of rock, so that no count needs a check of bounds

  [[nodiscard]] std::size_t index(Position at) const {
    return static_cast<std::size_t>(at.row + margin) * stride_ +
           static_cast<std::size_t>(at.column + margin);
  }

  void for_each_tile(auto&& visit) const {
    for (int row = 0; row < size_.height; ++row) {
      for (int column = 0; column < size_.width; ++column) visit(index({row, column}));
    }
  }

  /// For each tile, the rock in the square that reaches so far from it.
  [[nodiscard]] std::vector<std::uint8_t> rock_within(std::size_t reach) const {
    std::vector<std::uint8_t> sums = rock_;
    for (const std::size_t step : {std::size_t{1}, stride_}) {
      const std::vector<std::uint8_t> parts = sums;
      for (std::size_t gap = step; gap <= reach * step; gap += step) {
        for (std::size_t at = gap; at + gap < sums.size(); ++at)
          sums[at] = static_cast<std::uint8_t>(sums[at] + parts[at - gap] + parts[at + gap]);
      }
    }
    return sums;
  }

  Size size_;
  std::size_t stride_;
  std::vector<std::uint8_t> rock_;
};

}  // namespace

Grid dig_cave(Size cells, Random& random, const Progress& progress) {
  const Size inside{2 * cells.width - 1, 2 * cells.height - 1};
  Cave cave(inside);
  // The outer wall closes in on a small or thin cave, which is then tried with less rock.
  for (int rock = initial_rock_percent;
       rock == initial_rock_percent || 3 * cave.fill_pockets() < area(inside); rock -= 2) {
    cave.scatter(rock, random);
    for (int round = 0; round < rough_rounds + smooth_rounds; ++round) {
      cave.smooth(round < rough_rounds && rock > 0);
      if (progress) progress("digging", 0.6 * round / (rough_rounds + smooth_rounds));
    }
  }
  cave.dig_tunnels(random);
  return cave.to_grid();
}

}  // namespace maze::detail::m2
