#include "maze/graph.hpp"

#include "maze/geometry.hpp"
#include "model/ends.hpp"
#include "model/form.hpp"
#include "model/jump_ring.hpp"
#include "model/names.hpp"

namespace maze {

using namespace detail;

namespace {

std::shared_ptr<const std::vector<Links>> checked(std::vector<Links> links, std::size_t rooms) {
  if (links.empty()) throw Error("a maze needs at least one room");
  if (links.size() > limits::rooms) throw Error(too_many_rooms());
  if (links.size() != rooms)
    throw Error(concat("there are links for ", counted(links.size(), "room"), ", not for ", rooms));
  const auto outside = [rooms](Place to) { return to != no_place && to >= rooms; };
  for (const Links& room : links) {
    if (outside(room.jump) || std::any_of(room.passages.begin(), room.passages.end(), outside)) {
      throw Error("a link leads to no room");
    }
  }
  if (!jump_rings(links).empty()) throw Error(ErrorCode::jump_ring, "the jumps form a closed ring");
  return std::make_shared<const std::vector<Links>>(std::move(links));
}

void require_plain_cells(const Graph& graph, Size cells) {
  for (Place cell = 0; cell < graph.place_count(); ++cell) {
    const Position at = position_in(cells, cell);
    bool plain = graph.jump(cell) == no_place;
    for (const Direction direction : directions) {
      const Place to = graph.neighbour(cell, direction);
      if (to == no_place) continue;
      plain = plain && position_in(cells, to) == at + direction &&
              graph.neighbour(to, opposite(direction)) == cell;
    }
    if (!plain)
      throw Error(concat("cell ", at, " has a link that is no two-way passage to the next cell"));
  }
}

}  // namespace

Graph::Graph(std::vector<Links> links, const std::vector<std::string>& names, Ends ends)
    : Graph(std::move(links), checked_names(names), std::move(ends)) {}

Graph::Graph(std::vector<Links> links, std::shared_ptr<const Names> names, Ends ends)
    : links_(checked(std::move(links), names->size())),
      names_(std::move(names)),
      ends_(tidied(std::move(ends), place_count())) {}

Graph::Graph(std::vector<Links> links, Size cells, Ends ends)
    : links_(checked(std::move(links), cells.width > 0 ? area(cells) : 0)),
      cells_(cells),
      ends_(tidied(std::move(ends), place_count())) {
  require_plain_cells(*this, cells);
}

Graph detail::pooled_graph(std::vector<Links> links, std::shared_ptr<const Names> names,
                           Ends ends) {
  return {std::move(links), std::move(names), std::move(ends)};
}

std::string Graph::name(Place room) const {
  require_place(room, place_count());
  return cells_ ? concat(position_in(*cells_, room)) : std::string((*names_)[room]);
}

std::optional<Place> Graph::find(std::string_view name) const {
  if (cells_) {
    const auto at = parse_position(name);
    return at && contains(*cells_, *at) ? std::optional{place_in(*cells_, *at)} : std::nullopt;
  }
  for (Place room = 0; room < place_count(); ++room) {
    if ((*names_)[room] == name) return room;
  }
  return CaselessNames(*names_).find(name);
}

Graph Graph::with_ends(Ends ends) const {
  Graph copy = *this;
  copy.ends_ = tidied(std::move(ends), place_count());
  return copy;
}

bool operator==(const Graph& a, const Graph& b) {
  return a.cells_ == b.cells_ && a.ends_ == b.ends_ && *a.links_ == *b.links_ &&
         (a.cells_ || *a.names_ == *b.names_);
}

}  // namespace maze
