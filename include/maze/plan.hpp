#pragma once

#include <optional>
#include <vector>

#include "maze/geometry.hpp"
#include "maze/layout.hpp"

namespace maze {

/// Where each place of a maze lies, in rows and columns of squares. Screens, pages, pictures and
/// conversions all go by this.
class Plan {
 public:
  /// Tiles and cells lie where their index says. Rooms go by their board names, or else by the
  /// directions of their passages; there is no plan for rooms that fit no grid, nor for a `Shape`,
  /// which knows where its cells lie.
  static std::optional<Plan> of(const Layout& layout);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Position position(Place place) const {
    return positions_.empty() ? position_in(size_, place) : positions_[place];
  }
  /// The tile or room on a square, or `no_place`. The square may lie outside the plan.
  [[nodiscard]] Place place_at(Position square) const {
    if (!contains(size_, square)) return no_place;
    return places_.empty() ? place_in(size_, square) : places_[place_in(size_, square)];
  }
  /// Whether the names say where the places lie, so that the plan loses nothing of them.
  [[nodiscard]] bool follows_names() const { return follows_names_; }

  /// Whether there is a passage that leads to the very next square in its direction.
  [[nodiscard]] bool is_straight(Place from, Direction direction) const;
  /// How many passages are one-way or not straight.
  [[nodiscard]] std::size_t odd_passages() const;

  /// The maze as tiles, with its ends. Rooms become the cells of a lattice, with an opening for
  /// each straight passage. Throws if that is past the limit.
  [[nodiscard]] Grid tiles() const;
  /// Where a place lies among `tiles()`.
  [[nodiscard]] Position tile_of(Place place) const {
    return layout_.grid() != nullptr ? position(place) : tile_of_cell(position(place));
  }

 private:
  Plan(Layout layout, Size size) : layout_(std::move(layout)), size_(size) {}
  static std::optional<Plan> framed(const Graph& graph, std::vector<Position> positions);
  [[nodiscard]] double straight_share() const;

  Layout layout_;
  Size size_;
  // Both are empty for tiles and cells.
  std::vector<Position> positions_;
  std::vector<Place> places_;  // by square
  bool follows_names_ = true;
};

/// The number of cells, if the tiles are open cells on a lattice with walls between them.
std::optional<Size> lattice_cells(const Grid& grid);

/// Whether any tile of the outermost rows and columns is open.
bool has_open_edge(const Grid& grid);

}  // namespace maze
