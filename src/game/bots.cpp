#include "game/bots.hpp"

namespace maze::detail {

std::optional<Direction> explore(const Discovery& discovery, Random& random) {
  struct Way {
    Place place;
    std::optional<Direction> first_move;
  };
  std::vector<Direction> order(directions.begin(), directions.end());
  random.shuffle(order);

  std::optional<Direction> to_unknown;
  std::unordered_set<Place> queued{discovery.here()};
  std::vector<Way> ways{{discovery.here(), std::nullopt}};
  for (std::size_t next = 0; next < ways.size() && (!to_unknown || discovery.has_seen_goal());
       ++next) {
    const Way way = ways[next];
    for (const Direction direction : order) {
      const Place to = discovery.lead(way.place, direction);
      const Direction first_move = way.first_move.value_or(direction);
      if (to == Discovery::unknown) {
        to_unknown = to_unknown.value_or(first_move);
      } else if (to != no_place && queued.insert(to).second) {
        if (discovery.is_known_goal(to)) return first_move;
        ways.push_back({to, first_move});
      }
    }
  }
  return to_unknown;
}

Direction wander(std::vector<Direction> exits, std::optional<Direction> last, Random& random) {
  if (last && exits.size() > 1 && random.below(10) != 0) std::erase(exits, opposite(*last));
  return random.pick(exits);
}

}  // namespace maze::detail
