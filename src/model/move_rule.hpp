#pragma once

#include <concepts>
#include <vector>

#include "maze/place.hpp"

// What a move does. This is the only statement of it: `Match` runs it on the pointer classes, and
// the solvers run it on the packed forms.
namespace maze::detail {

/// Any class with these three functions: `Match`, `Layout`, `Grid`, `Graph` or `Shape`.
template <class T>
concept Board = requires(const T& board, Place place, Direction direction) {
  { board.neighbour(place, direction) } -> std::same_as<Place>;
  { board.jump(place) } -> std::same_as<Place>;
  { board.is_goal(place) } -> std::same_as<bool>;
};

/// Where entering a place sends the player on to, or `no_place` if they stay. A goal ends the
/// game, so a jump there never fires.
template <Board Form>
Place fired_jump(const Form& board, Place entered) {
  const Place to = board.jump(entered);
  return to == no_place || board.is_goal(entered) ? no_place : to;
}

/// Where a move ends, or `no_place` if it is blocked. Each room whose jump is taken is added to
/// `jumped_from`, unless that is null.
template <Board Form>
Place make_move(const Form& board, Place from, Direction direction,
                std::vector<Place>* jumped_from = nullptr) {
  Place at = board.neighbour(from, direction);
  if (at == no_place) return no_place;
  while (fired_jump(board, at) != no_place) {
    if (jumped_from != nullptr) jumped_from->push_back(at);
    at = board.jump(at);
  }
  return at;
}

/// Gives the end of any move in constant time, however long its chain of jumps.
template <Board Form>
class Mover {
 public:
  explicit Mover(const Form& board) : board_(board) {
    std::vector<Place> chain;
    for (Place first = 0; first < board.place_count(); ++first) {
      if (board.jump(first) == no_place) continue;
      landings_.resize(board.place_count(), no_place);
      Place at = first;
      for (; landings_[at] == no_place && fired_jump(board, at) != no_place; at = board.jump(at))
        chain.push_back(at);
      for (const Place room : chain) landings_[room] = landing(at);
      chain.clear();
    }
  }

  /// Where a player who enters this place comes to rest.
  [[nodiscard]] Place landing(Place entered) const {
    return landings_.empty() || landings_[entered] == no_place ? entered : landings_[entered];
  }

  /// The same as `make_move`.
  [[nodiscard]] Place operator()(Place from, Direction direction) const {
    const Place entered = board_.neighbour(from, direction);
    return entered == no_place ? no_place : landing(entered);
  }

 private:
  Form board_;
  std::vector<Place> landings_;  // empty if there are no jumps
};

}  // namespace maze::detail
