#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "maze/graph.hpp"
#include "maze/grid.hpp"
#include "maze/shape.hpp"

namespace maze {

/// The race is played on a `Grid`, and the runner on a `Graph`. A `Shape` counts as a runner.
enum class Game : std::uint8_t { race, runner };

/// `race` or `runner`.
std::string_view name_of(Game game);

/// A maze in any of its three forms: what is loaded, generated, solved, checked, drawn and played.
/// It never changes, is cheap to copy, and may be shared between threads.
class Layout {
 public:
  Layout(Grid grid) : form_(std::move(grid)) {}
  Layout(Graph graph) : form_(std::move(graph)) {}
  Layout(Shape shape) : form_(std::move(shape)) {}

  [[nodiscard]] Game game() const { return grid() != nullptr ? Game::race : Game::runner; }
  /// The tiles, or null if the maze has another form.
  [[nodiscard]] const Grid* grid() const { return std::get_if<Grid>(&form_); }
  /// The rooms, or null if the maze has another form.
  [[nodiscard]] const Graph* graph() const { return std::get_if<Graph>(&form_); }
  /// The shape, or null if the maze has another form.
  [[nodiscard]] const Shape* shape() const { return std::get_if<Shape>(&form_); }
  /// Calls `function` with the `Grid`, the `Graph` or the `Shape`.
  template <class Function>
  decltype(auto) visit(Function&& function) const {
    return std::visit(std::forward<Function>(function), form_);
  }

  /// The number of tiles, rooms or cells.
  [[nodiscard]] std::size_t place_count() const;
  [[nodiscard]] const Ends& ends() const;
  [[nodiscard]] const std::vector<Place>& starts() const { return ends().starts; }
  [[nodiscard]] const std::vector<Place>& goals() const { return ends().goals; }
  /// The same maze with other ends.
  [[nodiscard]] Layout with_ends(Ends ends) const;

  [[nodiscard]] bool is_goal(Place place) const;
  /// The directions in which there can be moves: `compass_points` in a shape, or else the four.
  [[nodiscard]] std::span<const Direction> directions() const;
  /// The place that a passage leads into, before any jump, or `no_place`. `from` is not checked.
  [[nodiscard]] Place neighbour(Place from, Direction direction) const {
    return visit([=](const auto& form) { return form.neighbour(from, direction); });
  }
  /// Where a room's snake or ladder leads, or `no_place`. `from` is not checked.
  [[nodiscard]] Place jump(Place from) const {
    return graph() != nullptr ? graph()->jump(from) : no_place;
  }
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
  std::variant<Grid, Graph, Shape> form_;
};

}  // namespace maze
