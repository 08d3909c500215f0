// Scores a maze by simulating an explorer who cannot see the route.
#include "maze/difficulty.hpp"

#include <cmath>
#include <unordered_set>

#include "base/bits.hpp"
#include "check/levels.hpp"
#include "maze/geometry.hpp"
#include "maze/plan.hpp"
#include "maze/random.hpp"
#include "model/form.hpp"
#include "model/point.hpp"
#include "search/routes/goal_map.hpp"

namespace maze {

using namespace detail;

namespace {

/// Tells how far places are from a goal as the crow flies, if they have positions at all.
class StraightDistance {
 public:
  explicit StraightDistance(const Layout& layout)
      : plan_(Plan::of(layout)), shape_(layout.shape()) {}

  [[nodiscard]] int distance(Place a, Place b) const {
    if (shape_ != nullptr) {
      // Rounded, so that the last digits of a sine cannot decide between two equal ways.
      return static_cast<int>(std::lround(64 * length_of(shape_->centre(a) - shape_->centre(b))));
    }
    return plan_ ? manhattan(plan_->position(a), plan_->position(b)) : 0;
  }

 private:
  std::optional<Plan> plan_;
  const Shape* shape_;
};

/// One run of the explorer. It takes an exit that it has not tried, three times in four the one
/// that points best at the goal, and it retraces its steps from a dead end.
template <class Form>
class Exploration {
 public:
  Exploration(const Form& form, const GoalMap& map, const StraightDistance& straight, Place start,
              Random random)
      : form_(form),
        map_(map),
        straight_(straight),
        random_(random),
        start_(start),
        target_(start),
        known_(form.place_count()),
        search_budget_(20 * form.place_count()) {
    for (const Direction direction : map.route(start)) target_ = map.after(target_, direction);
  }

  std::size_t moves() {
    arrive(start_);
    while (!form_.is_goal(trail_.back())) {
      const Place here = trail_.back();
      if (const auto direction = choose(here)) {
        ++moves_;
        known_.set(form_.neighbour(here, *direction));
        arrive(map_.after(here, *direction));
        continue;
      }
      trail_.pop_back();
      if (!trail_.empty() && leads_to(here, trail_.back())) {
        ++moves_;
      } else {
        trail_.assign(1, find_untried_exit(here));
      }
    }
    return moves_;
  }

 private:
  void arrive(Place place) {
    known_.set(place);
    trail_.push_back(place);
    if constexpr (std::is_same_v<Form, Graph>) visited_.push_back(place);
  }

  [[nodiscard]] bool is_untried(Place from, Direction direction) const {
    const Place entered = form_.neighbour(from, direction);
    // The start is known before it has been entered, and a jump in it fires only then.
    return entered != no_place &&
           (!known_[entered] || (entered == start_ && !known_[map_.after(from, direction)]));
  }

  [[nodiscard]] bool has_untried(Place place) const {
    return std::ranges::any_of(form_.directions(),
                               [&](Direction direction) { return is_untried(place, direction); });
  }

  [[nodiscard]] bool leads_to(Place from, Place to) const {
    return std::ranges::any_of(
        form_.directions(), [&](Direction direction) { return map_.after(from, direction) == to; });
  }

  std::optional<Direction> choose(Place here) {
    std::optional<Direction> best;
    std::pair<int, std::uint64_t> best_rank;
    const bool heads_for_goal = random_.below(4) != 0;
    for (const Direction direction : form_.directions()) {
      if (!is_untried(here, direction)) continue;
      const std::pair rank{
          heads_for_goal ? straight_.distance(form_.neighbour(here, direction), target_) : 0,
          random_.next()};
      if (best && best_rank < rank) continue;
      best = direction;
      best_rank = rank;
    }
    return best;
  }

  /// After a jump or a one-way passage there is no retracing. The explorer then walks to the
  /// nearest untried exit that it knows, and if it is trapped, begins again from the start.
  Place find_untried_exit(Place here) {
    for (const Place from : {here, start_}) {
      std::unordered_set<Place> seen{from};
      std::vector<std::pair<Place, std::size_t>> queue{{from, 0}};
      for (std::size_t next = 0; next < queue.size() && search_budget_ > 0;
           ++next, --search_budget_) {
        const auto [place, moves] = queue[next];
        if (has_untried(place)) {
          moves_ += moves;
          return place;
        }
        for (const Direction direction : form_.directions()) {
          const Place to = map_.after(place, direction);
          if (to != no_place && seen.insert(to).second) queue.emplace_back(to, moves + 1);
        }
      }
    }
    // The budget keeps the time linear in mazes of nothing but one-way passages; past it, the
    // walk counts as one move.
    ++moves_;
    while (!has_untried(visited_.back())) visited_.pop_back();
    return visited_.back();
  }

  const Form& form_;
  const GoalMap& map_;
  const StraightDistance& straight_;
  Random random_;
  Place start_;
  Place target_;
  Bits known_;
  std::vector<Place> trail_;
  std::vector<Place> visited_;
  std::size_t search_budget_;
  std::size_t moves_ = 0;
};

}  // namespace

std::optional<double> difficulty(const Layout& layout) {
  if (layout.place_count() > play_limit(form_of(layout))) return std::nullopt;
  const GoalMap map(layout);
  std::vector<Place> starts = layout.starts();
  std::erase_if(starts, [&map](Place start) { return !map.has_route(start); });
  if (starts.empty()) return std::nullopt;

  const StraightDistance straight(layout);
  // Small mazes get more runs, because one lucky turn moves their score most. Large ones get few,
  // to bound the time.
  const std::size_t runs = std::clamp<std::size_t>(2'000'000 / layout.place_count(), 4, 48);
  std::size_t total = 0;
  for (std::size_t run = 0; run < runs; ++run) {
    const Place start = starts[run * starts.size() / runs];
    total += layout.visit([&](const auto& form) {
      return Exploration(form, map, straight, start, Random(0, run)).moves();
    });
  }
  return std::round(10.0 * static_cast<double>(total * score_of_a_move(layout)) /
                    static_cast<double>(runs)) /
         10;
}

int level_of(double difficulty) {
  return easiest_level + static_cast<int>(std::count_if(
                             level_floors.begin() + 1, level_floors.end(),
                             [difficulty](double floor) { return difficulty >= floor; }));
}

}  // namespace maze
