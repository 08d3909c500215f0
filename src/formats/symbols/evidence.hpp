// Weighs one way to read a grid's symbols against the others.
#pragma once

#include "formats/symbols/given_roles.hpp"

namespace maze::detail {

/// All the evidence there is. A reading gets the points of each line that is true of it.
namespace points {

/// A reading that is this far behind the best is dropped. That takes more than the convention for 0
/// and 1, which differs between people, and less than an outer wall.
inline constexpr int decisive = 8;

// What the symbols usually mean.
inline constexpr int sure_wall = 24;   ///< `#` or `W` is the wall. As much is taken off for `.`
inline constexpr int usual_wall = 3;   ///< `1` or `X` is the wall. As much is taken off for `0`
inline constexpr int sure_mark = 24;   ///< `S` is the start, or `E` the goal
inline constexpr int usual_mark = 14;  ///< `A`, `B`, `G`, `F`, or 2 and 3 among 0 and 1
inline constexpr int rarer_mark = 6;   ///< Such as `@` or `X`
inline constexpr int any_mark = 2;     ///< Some rare symbol is an end that is needed
inline constexpr int several_marks = -4;

// What a maze needs.
inline constexpr int no_wall = -12;  ///< Unless it is a map with costs
inline constexpr int no_floor = -24;
inline constexpr int end_on_wall = -24;  ///< Of those that the caller has chosen
inline constexpr int unexplained_symbol = -10;

// What the maze looks like. A grid and its negative are both mazes, and these tell them apart.
inline constexpr int outer_wall = 16;       ///< At the border, or inside a margin
inline constexpr int idle_outer_wall = 12;  ///< It has no gap, but the ends reach little inside
inline constexpr int leaky_outer_wall = 8;  ///< It has gaps that are no ends
inline constexpr int route = 4;
inline constexpr int mostly_connected = 4;
inline constexpr int wholly_connected = 4;
inline constexpr int best_looking = outer_wall + route + mostly_connected + wholly_connected;

}  // namespace points

/// Within an outer wall, a region of this many tiles is no obstacle, and the rest need not be seen.
inline constexpr std::size_t telling_region = 20'000;

/// Roles for the symbols that have no given one. Those that it does not name are open.
struct Guess {
  Symbols walls;
  Symbol start = no_symbol;
  Symbol goal = no_symbol;
  int points = 0;
  /// Symbols that no convention explains, and that are not just the one wall or the one floor.
  Symbols unexplained{};
};

class Evidence {
 public:
  /// All three must outlive this.
  Evidence(const ReadContext& in, const SymbolGrid& grid, const GivenRoles& given);

  /// The symbols that have no given role, the commonest first.
  [[nodiscard]] const Symbols& free() const { return free_; }
  /// 0 if the symbol cannot be that end.
  [[nodiscard]] int points_as_mark(Symbol symbol, Role end) const;
  /// Fills in what the symbols alone say of a guess. This is quick.
  void weigh_symbols(Guess& guess) const;
  /// The points for what the maze looks like. Floods stop after `most_tiles`.
  [[nodiscard]] int points_for_looks(const Guess& guess, std::size_t most_tiles) const;
  [[nodiscard]] Grid maze_of(const Guess& guess) const;

 private:
  [[nodiscard]] Look look_here(Symbol symbol) const;
  [[nodiscard]] bool is_explained_mark(Symbol symbol, Role end, const Guess& guess) const;
  void weigh_ground(Guess& guess) const;
  void weigh_walls(Guess& guess, bool has_floor) const;

  const ReadContext& in_;
  const SymbolGrid& grid_;
  const GivenRoles& given_;
  Symbols free_;
  std::vector<Place> chosen_;          // the caller's ends
  std::vector<bool> is_under_chosen_;  // by symbol, as are the next three
  std::vector<std::size_t> on_border_;
  std::vector<Look> looks_;
  std::vector<bool> is_rare_;
  std::size_t border_ = 0;
};

}  // namespace maze::detail
