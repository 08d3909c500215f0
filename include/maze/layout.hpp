#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "maze/graph.hpp"
#include "maze/grid.hpp"

namespace maze {

/// The race is played on a `Grid`, and the runner on a `Graph`.
enum class Game : std::uint8_t { race, runner };

/// `race` or `runner`.
std::string_view name_of(Game game);

/// A maze of either kind: what is loaded, generated, solved, checked, drawn and played.
/// It never changes, is cheap to copy, and may be shared between threads.
class Layout {
 public:
  Layout(Grid grid) : form_(std::move(grid)) {}
  Layout(Graph graph) : form_(std::move(graph)) {}

  [[nodiscard]] Game game() const { return grid() != nullptr ? Game::race : Game::runner; }
  /// The tiles, or null if the maze is made of rooms.
  [[nodiscard]] const Grid* grid() const { return std::get_if<Grid>(&form_); }
  /// The rooms, or null if the maze is made of tiles.
  [[nodiscard]] const Graph* graph() const { return std::get_if<Graph>(&form_); }
  /// Null unless the maze is a shape, which is a `Graph` too.
  [[nodiscard]] const Shape* shape() const {
    return graph() != nullptr ? graph()->shape() : nullptr;
  }
  /// Calls `function` with the `Grid` or the `Graph`.
  template <class Function>
  decltype(auto) visit(Function&& function) const {
    return std::visit(std::forward<Function>(function), form_);
  }

  /// The number of tiles or rooms.
  [[nodiscard]] std::size_t place_count() const;
  [[nodiscard]] const Ends& ends() const;
  [[nodiscard]] const std::vector<Place>& starts() const { return ends().starts; }
  [[nodiscard]] const std::vector<Place>& goals() const { return ends().goals; }
  /// The same maze with other ends.
  [[nodiscard]] Layout with_ends(Ends ends) const;

  [[nodiscard]] bool is_goal(Place place) const;
  /// The directions in which there can be moves: `compass_points` in a shape, or else the four.
  [[nodiscard]] std::span<const Direction> directions() const;
  /// Where a move ends under the rules of play, after any jumps; nothing if it is blocked.
  /// Like `name`, it throws `Error` for a place that is outside the maze.
  [[nodiscard]] std::optional<Place> step(Place from, Direction direction) const;

  /// A room's name, or `row,column`.
  [[nodiscard]] std::string name(Place place) const;
  /// The place that `name` names. Throws `Error` if there is none, or if it is a wall.
  [[nodiscard]] Place place(std::string_view name) const;
  /// A route as `spell` gives it, but on a shape always with spaces between its moves.
  [[nodiscard]] std::string spell(const Route& route) const;

  friend bool operator==(const Layout&, const Layout&) = default;

 private:
  std::variant<Grid, Graph> form_;
};

}  // namespace maze
