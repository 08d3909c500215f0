#include <algorithm>
#include <numeric>
#include <tuple>

#include "maze/session.hpp"

namespace maze {

std::vector<int> ranking(const Match& match) {
  std::vector<int> players(match.players().size());
  std::iota(players.begin(), players.end(), 0);
  std::vector<std::size_t> arrival(players.size(), SIZE_MAX);
  if (match.rules().everyone_finishes) {
    for (std::size_t earlier = 0; const int player : match.arrivals())
      arrival[static_cast<std::size_t>(player)] = earlier++;
  }
  std::erase_if(players, [&match](int player) { return match.has_withdrawn(player); });
  const auto standing = [&](int player) {
    return std::tuple{arrival[static_cast<std::size_t>(player)],
                      match.distance_from(match.player(player).place).value_or(SIZE_MAX),
                      match.player(player).moves};
  };
  std::stable_sort(players.begin(), players.end(),
                   [&](int a, int b) { return standing(a) < standing(b); });
  return players;
}

int stars(const Session& session, int player) {
  const Player& own = session.match().player(player);
  if (own.status != PlayerStatus::arrived) return 0;
  const std::size_t shortest = session.match().distance_from(own.start).value();
  // Nobody can know the shortest route through a hidden maze, so more is forgiven there.
  const auto [for_three, for_two] =
      session.hidden() ? std::pair{200U, 400U} : std::pair{110U, 160U};
  if (own.hints == 0 && 100 * own.moves <= for_three * shortest) return 3;
  return 100 * own.moves <= for_two * shortest ? 2 : 1;
}

}  // namespace maze
