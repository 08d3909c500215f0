// Generates dungeons by binary space partitioning. The cells are split into plots, and each plot
// gets a room. A corridor stays within the two plots that it joins. Everything lies on whole cells,
// so spaces that are not joined have a wall between them.
#include <algorithm>
#include <array>

#include "base/bits.hpp"
#include "base/disjoint_sets.hpp"
#include "generate/m2/dig.hpp"
#include "maze/geometry.hpp"

namespace maze::detail::m2 {
namespace {

/// Rows or columns of cells, from the first to the last.
struct Interval {
  int first;
  int last;

  [[nodiscard]] int length() const { return last - first + 1; }
  [[nodiscard]] Interval shared_with(Interval other) const {
    return {std::max(first, other.first), std::min(last, other.last)};
  }
};

using Block = std::array<Interval, 2>;  // by axis: its rows, and its columns

struct Plot {
  Block bounds;
  Block room;
};

/// Two plots that touch. `after` lies further along the axis.
struct Adjacency {
  Place before;
  Place after;
  std::size_t axis;
  int cost;
};

class Dungeon {
 public:
  Dungeon(Size cells, Random& random)
      : cells_(cells),
        narrowest_(std::clamp(std::max(cells.width, cells.height) / 4, 2, 4)),
        random_(random),
        open_(area(lattice_size(cells))) {}

  Grid dig(int loops) && {
    divide();
    std::vector<Place> middles;
    middles.reserve(plots_.size());
    for (const auto& [bounds, room] : plots_) {
      open(room);
      middles.push_back(place_in(lattice_size(cells_), {room[0].first + room[0].last + 1,
                                                        room[1].first + room[1].last + 1}));
    }
    DisjointSets joined(plots_.size());
    for (const Adjacency& adjacency : adjacencies()) {
      if (joined.join(adjacency.before, adjacency.after) || random_in({0, 999}) < loops)
        join(adjacency);
    }
    return with_far_ends({lattice_size(cells_), std::move(open_).take()}, middles);
  }

 private:
  int random_in(Interval interval) {
    return interval.first +
           static_cast<int>(random_.below(static_cast<std::size_t>(interval.length())));
  }

  /// Any but the first and the last, if there is another: a door is better not in a corner.
  int random_inner(Interval interval) {
    return random_in(interval.length() > 2 ? Interval{interval.first + 1, interval.last - 1}
                                           : interval);
  }

  void divide() {
    for (std::vector<Block> waiting{{{{0, cells_.height - 1}, {0, cells_.width - 1}}}};
         !waiting.empty();) {
      Block bounds = waiting.back();
      waiting.pop_back();
      const std::size_t axis = bounds[0].length() < bounds[1].length() ? 1 : 0;
      const auto [first, last] = bounds[axis];
      const int spare = bounds[axis].length() - 2 * narrowest_;
      const bool is_whole = plots_.empty() && waiting.empty();
      // Now and then one that could just be cut is left for a great hall.
      if (spare < 0 || (!is_whole && spare < 2 && random_in({0, 3}) == 0)) {
        plots_.push_back({bounds, {room_within(bounds[0]), room_within(bounds[1])}});
        continue;
      }
      const int cut =
          random_in({first + narrowest_ + spare / 8, last + 1 - narrowest_ - spare / 8});
      bounds[axis] = {cut, last};
      waiting.push_back(bounds);
      bounds[axis] = {first, cut - 1};
      waiting.push_back(bounds);
    }
  }

  Interval room_within(Interval bounds) {
    const int length =
        random_in({std::max(2, (bounds.length() + 1) / 2), std::max(2, bounds.length() - 1)});
    const int first = random_in({bounds.first, bounds.last + 1 - length});
    return {first, first + length - 1};
  }

  /// Those with the shortest and straightest corridors tend to come first.
  std::vector<Adjacency> adjacencies() {
    std::vector<Place> owners(area(cells_));
    for (Place plot = 0; plot < plots_.size(); ++plot) {
      const auto [rows, columns] = plots_[plot].bounds;
      for (int row = rows.first; row <= rows.last; ++row)
        std::fill_n(&owners[place_in(cells_, {row, columns.first})], columns.length(), plot);
    }
    std::vector<Adjacency> found;
    for (Place plot = 0; plot < plots_.size(); ++plot) {
      const auto& [bounds, room] = plots_[plot];
      for (const std::size_t axis : {0U, 1U}) {
        const int beyond = bounds[axis].last + 1;
        for (int along = bounds[1 - axis].first; along <= bounds[1 - axis].last;) {
          const Position next = axis == 0 ? Position{beyond, along} : Position{along, beyond};
          if (!contains(cells_, next)) break;
          const Place other = owners[place_in(cells_, next)];
          const Block& far_room = plots_[other].room;
          const int offset = 1 - room[1 - axis].shared_with(far_room[1 - axis]).length();
          found.push_back(
              {plot, other, axis,
               far_room[axis].first - room[axis].last + std::max(0, offset) + random_in({0, 7})});
          along = plots_[other].bounds[1 - axis].last + 1;
        }
      }
    }
    std::ranges::stable_sort(found, {}, &Adjacency::cost);
    return found;
  }

  /// Straight across where the rooms face each other. Otherwise it crosses wherever the plots
  /// touch, and turns toward each room.
  void join(const Adjacency& adjacency) {
    const std::size_t axis = adjacency.axis;
    const std::size_t side = 1 - axis;
    const Plot& before = plots_[adjacency.before];
    const Plot& after = plots_[adjacency.after];
    const Interval facing = before.room[side].shared_with(after.room[side]);
    const Interval touching = before.bounds[side].shared_with(after.bounds[side]);
    Interval choice = facing;
    for (const Interval other : {touching.shared_with(before.room[side]),
                                 touching.shared_with(after.room[side]), touching}) {
      if (choice.length() < 1) choice = other;
    }
    const int line = random_inner(choice);
    const auto turn_to = [&](const Block& room) {
      Block leg{};
      const int turn = random_inner(room[axis]);
      leg[axis] = {turn, turn};
      leg[side] = {std::min(line, room[side].last), std::max(line, room[side].first)};
      open(leg);
      return turn;
    };
    Block across{};
    across[side] = {line, line};
    across[axis] = {turn_to(before.room), turn_to(after.room)};
    open(across);
  }

  /// Opens cells, and all that is between them.
  void open(const Block& block) {
    for (int row = 2 * block[0].first + 1; row <= 2 * block[0].last + 1; ++row) {
      for (int column = 2 * block[1].first + 1; column <= 2 * block[1].last + 1; ++column)
        open_.set(place_in(lattice_size(cells_), {row, column}));
    }
  }

  Size cells_;
  int narrowest_;  // of plots
  Random& random_;
  Bits open_;
  std::vector<Plot> plots_;
};

}  // namespace

Grid dig_dungeon(Size cells, int loops, Random& random) {
  return Dungeon(cells, random).dig(loops);
}

}  // namespace maze::detail::m2
