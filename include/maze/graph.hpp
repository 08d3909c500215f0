#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maze/place.hpp"

namespace maze {

class Graph;
struct Links;

namespace detail {
class Names;
Graph pooled_graph(std::vector<Links> links, std::shared_ptr<const Names> names, Ends ends);
}  // namespace detail

/// Where one room's passages and its jump lead.
struct Links {
  std::array<Place, 4> passages{no_place, no_place, no_place,
                                no_place};  ///< By `index_of(direction)`
  Place jump = no_place;

  friend bool operator==(const Links&, const Links&) = default;
};

/// A maze of rooms, packed to 32-bit links. It never changes, and copies share the rooms.
///
/// The constructors throw `Error` if a link or an end is no room, or if jumps form a ring.
class Graph {
 public:
  /// Named rooms. The names must differ, and each must be legal in a room file.
  Graph(std::vector<Links> links, const std::vector<std::string>& names, Ends ends = {});
  /// A rectangle of cells in reading order, named `row,column`. Every passage must join two
  /// adjacent cells both ways, and there are no jumps.
  Graph(std::vector<Links> links, Size cells, Ends ends = {});

  /// The number of rooms.
  [[nodiscard]] std::size_t place_count() const { return links_->size(); }
  /// The rectangle, if the rooms are one of plain cells.
  [[nodiscard]] std::optional<Size> cells() const { return cells_; }
  /// Throws `Error` if there is no such room.
  [[nodiscard]] std::string name(Place room) const;
  /// The room of this name; failing that, the only one that has it in another letter case.
  /// Names that were read from a file have case in every script, and others only in A to Z.
  [[nodiscard]] std::optional<Place> find(std::string_view name) const;

  /// The directions in which there can be passages: the four.
  [[nodiscard]] static constexpr const auto& directions() { return maze::directions; }
  /// The room that a passage leads into, before any jump, or `no_place`.
  [[nodiscard]] Place neighbour(Place from, Direction direction) const {
    return is_diagonal(direction) ? no_place : (*links_)[from].passages[index_of(direction)];
  }
  /// Where the room's snake or ladder leads, or `no_place`.
  [[nodiscard]] Place jump(Place from) const { return (*links_)[from].jump; }

  /// The starts and the goals, each in order and without repeats.
  [[nodiscard]] const Ends& ends() const { return ends_; }
  [[nodiscard]] bool is_goal(Place room) const {
    return std::binary_search(ends_.goals.begin(), ends_.goals.end(), room);
  }
  /// The same rooms with other ends.
  [[nodiscard]] Graph with_ends(Ends ends) const;

  friend bool operator==(const Graph& a, const Graph& b);

 private:
  friend Graph detail::pooled_graph(std::vector<Links>, std::shared_ptr<const detail::Names>, Ends);
  Graph(std::vector<Links> links, std::shared_ptr<const detail::Names> names, Ends ends);

  std::shared_ptr<const std::vector<Links>> links_;
  std::shared_ptr<const detail::Names> names_;  // null for cells
  std::optional<Size> cells_;
  Ends ends_;
};

}  // namespace maze
