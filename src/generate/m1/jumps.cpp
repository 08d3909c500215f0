// Places the snakes and ladders of a runner.
//
// Nobody can walk through a room that has a jump, so jumps begin only in dead ends, and land in
// rooms without one. Every room to stand in then stays joined to the goal by two-way passages, and
// no player can be trapped.
#include <utility>

#include "base/bits.hpp"
#include "base/disjoint_sets.hpp"
#include "generate/m1/recipe.hpp"
#include "maze/graph.hpp"
#include "model/names.hpp"

namespace maze::detail::m1 {
namespace {

/// In rows and in columns. Longer jumps would clutter a picture.
constexpr int longest_jump = 3;

class JumpPlacer {
 public:
  JumpPlacer(Cells cells, Random& random)
      : cells_(std::move(cells)),
        size_(cells_.size()),
        random_(random),
        start_(place_in(size_, {size_.height - 1, 0})),
        goal_(place_in(size_, {0, size_.width - 1})),
        used_(area(size_)) {
    used_.set(start_);
    used_.set(goal_);
  }

  std::optional<Layout> place(std::size_t snakes, std::size_t ladders) {
    // Some dead ends suit neither kind of jump, so there must be spare ones.
    const std::size_t jumps = snakes + ladders;
    if (jumps > 0 && !make_dead_ends(std::min(jumps + (jumps + 1) / 2, area(size_) * 2 / 5)))
      return std::nullopt;
    links_.resize(area(size_));
    cells_.for_each([this](Position at) {
      for (const Direction direction : directions) {
        if (cells_.is_open(at, direction))
          links_[place_in(size_, at)].passages[index_of(direction)] =
              place_in(size_, at + direction);
      }
    });
    if (jumps > 0 && !(place_ladders(ladders) && place_snakes(snakes))) return std::nullopt;
    return pooled_graph(std::move(links_), board_names(size_), {{start_}, {goal_}});
  }

 private:
  /// The moves to the goal for someone who stands in each room. Every passage goes both ways, no
  /// jump lands on another, and no two land in one room.
  [[nodiscard]] std::vector<std::uint32_t> distances() const {
    std::vector<Place> jumped_from(links_.size(), no_place);
    for (const Place room : dead_ends_) {
      if (links_[room].jump != no_place) jumped_from[links_[room].jump] = room;
    }
    std::vector<std::uint32_t> distance(links_.size(), no_place);
    distance[goal_] = 0;
    std::vector<Place> queue{goal_};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Place landing = queue[next];
      if (links_[landing].jump != no_place) continue;  // no move ends here
      for (const Place entered : {landing, jumped_from[landing]}) {
        if (entered == no_place) continue;
        for (const Place from : links_[entered].passages) {
          if (from == no_place || distance[from] != no_place) continue;
          distance[from] = distance[landing] + 1;
          queue.push_back(from);
        }
      }
    }
    return distance;
  }

  /// Fills `dead_ends_`, and if the maze has too few, makes more.
  bool make_dead_ends(std::size_t wanted) {
    std::vector<Place> others;
    cells_.for_each([&](Position at) {
      if (!used_[place_in(size_, at)])
        (cells_.exit_count(at) == 1 ? dead_ends_ : others).push_back(place_in(size_, at));
    });
    random_.shuffle(dead_ends_);
    if (dead_ends_.size() >= wanted) return true;

    Bits dead_end_set(area(size_));
    for (const Place room : dead_ends_) dead_end_set.set(room);
    random_.shuffle(others);
    for (const Place room : others) {
      if (dead_ends_.size() == wanted ||
          !can_become_dead_end(position_in(size_, room), dead_end_set))
        continue;
      dead_end_set.set(room);
      dead_ends_.push_back(room);
    }
    random_.shuffle(dead_ends_);
    return rejoin(dead_end_set);
  }

  [[nodiscard]] bool is_through(Position at, const Bits& dead_end_set) const {
    return contains(size_, at) && !dead_end_set[place_in(size_, at)];
  }

  [[nodiscard]] std::vector<Direction> ways_through(Position at, const Bits& dead_end_set) const {
    std::vector<Direction> ways(directions.begin(), directions.end());
    std::erase_if(ways,
                  [&](Direction direction) { return !is_through(at + direction, dead_end_set); });
    return ways;
  }

  /// Whether the through rooms around this one touch without it, and no dead end depends on it.
  [[nodiscard]] bool can_become_dead_end(Position at, const Bits& dead_end_set) const {
    int groups = 0;
    for (const Direction direction : directions) {
      const Position next = at + direction;
      const Direction turned = directions[(index_of(direction) + 1) % 4];
      if (is_through(next, dead_end_set)) {
        groups += is_through(next + turned, dead_end_set) && is_through(at + turned, dead_end_set)
                      ? 0
                      : 1;
      } else if (contains(size_, next) && ways_through(next, dead_end_set).size() == 1) {
        return false;
      }
    }
    return groups <= 1;
  }

  /// Leaves each chosen dead end with one passage, and opens walls to join the rest again.
  bool rejoin(const Bits& dead_end_set) {
    for (const Place room : dead_ends_) {
      for (const Direction direction : directions)
        cells_.close(position_in(size_, room), direction);
    }
    DisjointSets parts(area(size_));
    std::size_t part_count = area(size_) - dead_ends_.size();
    std::vector<std::pair<Position, Direction>> walls;
    const auto join = [&](Position at, Direction direction) {
      if (!parts.join(place_in(size_, at), place_in(size_, at + direction))) return;
      cells_.open(at, direction);
      --part_count;
    };
    cells_.for_each([&](Position at) {
      for (const Direction direction : {Direction::east, Direction::south}) {
        if (!is_through(at, dead_end_set) || !is_through(at + direction, dead_end_set)) continue;
        if (cells_.is_open(at, direction)) {
          join(at, direction);
        } else {
          walls.emplace_back(at, direction);
        }
      }
    });
    random_.shuffle(walls);
    for (const auto& [at, direction] : walls) join(at, direction);
    for (const Place room : dead_ends_) {
      const std::vector<Direction> ways = ways_through(position_in(size_, room), dead_end_set);
      if (ways.empty()) return false;
      cells_.open(position_in(size_, room), random_.pick(ways));
    }
    return part_count == 1;
  }

  /// Gives a dead end a jump to a free room above it (-1) or below it (1) that `suits`.
  bool add_jump(Place room, int way, auto&& suits) {
    if (used_[room]) return false;
    const Position at = position_in(size_, room);
    std::vector<Place> targets;
    for (int rows = 1; rows <= longest_jump; ++rows) {
      for (int columns = -longest_jump; columns <= longest_jump; ++columns) {
        const Position to{at.row + way * rows, at.column + columns};
        if (!contains(size_, to) || used_[place_in(size_, to)] || !suits(place_in(size_, to)))
          continue;
        // Through rooms are likelier, since a landing uses a dead end up.
        targets.insert(targets.end(), cells_.exit_count(to) > 1 ? 8 : 1, place_in(size_, to));
      }
    }
    if (targets.empty()) return false;
    links_[room].jump = random_.pick(targets);
    used_.set(room);
    used_.set(links_[room].jump);
    return true;
  }

  bool place_ladders(std::size_t wanted) {
    // A ladder helps if it saves a move for someone at its door. One ladder can make another
    // useless, so those are taken out again and replaced.
    std::vector<Place> ladders;
    for (int round = 0; round < 12; ++round) {
      const std::vector<std::uint32_t> distance = distances();
      const auto helps = [&distance](Place room, Place to) {
        return distance[to] + 1 < distance[room];
      };
      const std::size_t useless = std::erase_if(ladders, [&](Place room) {
        if (helps(room, links_[room].jump)) return false;
        used_.clear(room);
        used_.clear(std::exchange(links_[room].jump, no_place));
        return true;
      });
      if (useless == 0 && ladders.size() == wanted) return true;
      for (const Place room : dead_ends_) {
        if (ladders.size() < wanted &&
            add_jump(room, -1, [&](Place to) { return helps(room, to); }))
          ladders.push_back(room);
      }
      if (useless == 0 && ladders.size() < wanted) break;
    }
    return false;
  }

  bool place_snakes(std::size_t wanted) {
    // No shortest route enters a snake's dead end, so placing one changes no distance.
    const std::vector<std::uint32_t> distance = distances();
    for (const Place room : dead_ends_) {
      if (wanted > 0 && add_jump(room, 1, [&](Place to) { return distance[to] > distance[room]; }))
        --wanted;
    }
    return wanted == 0;
  }

  Cells cells_;
  Size size_;
  Random& random_;
  Place start_;
  Place goal_;
  Bits used_;  // as an end of the maze or of a jump

  std::vector<Place> dead_ends_;
  std::vector<Links> links_;
};

}  // namespace

std::optional<Layout> place_jumps(Cells cells, int snakes, int ladders, Random& random) {
  return JumpPlacer(std::move(cells), random)
      .place(static_cast<std::size_t>(snakes), static_cast<std::size_t>(ladders));
}

}  // namespace maze::detail::m1
