// Queries a contraction hierarchy, and unpacks its shortcuts into a route.
#include "search/pathfinder/route_index.hpp"

namespace maze::detail {

RouteIndex::RouteIndex(const Terrain& map)
    : terrain(map.without_costs()),
      corners(terrain),
      hierarchy(Hierarchy::of(terrain, corners)),
      landmarks(hierarchy),
      positions(corners.size()) {
  for (std::uint32_t corner = 0; corner < corners.size(); ++corner)
    positions[hierarchy.ranks[corner]] = corners.position(corner);
}

/// Edges only lead upward, so taking corners in order of rank settles them, and needs no heap.
void IndexSearch::climb(const RouteIndex& index, Side& side) {
  const Hierarchy& hierarchy = index.hierarchy;
  for (const std::uint32_t rank : side.reached) side.ways[rank] = unreached;
  side.reached.clear();
  side.reached.reserve(hierarchy.size());
  side.below_core = 0;
  if (side.ways.size() < hierarchy.size()) side.ways.resize(hierarchy.size(), unreached);
  Arrival* const ways = side.ways.data();
  Word* const waiting = waiting_.data();
  const auto reach = [ways, waiting](std::uint32_t rank, Arrival way) {
    ways[rank] = std::min(ways[rank], way);
    waiting[rank / 64] |= Word{1} << (rank % 64);
  };

  index.corners.near(index.terrain, side.end, links_);
  for (const auto [corner, flank, length] : links_)
    reach(hierarchy.ranks[corner], arrival(length, flank));
  const auto end = waiting_.end();
  for (auto word = waiting_.begin();;) {
    word = std::find_if(word, end, [](Word bits) { return bits != 0; });
    if (word == end) return;
    const auto rank =
        static_cast<std::uint32_t>(64 * (word - waiting_.begin()) + std::countr_zero(*word));
    *word &= *word - 1;
    side.reached.push_back(rank);
    if (rank >= hierarchy.core) continue;
    ++side.below_core;
    const Arrival way = ways[rank];
    for (const auto& edge : hierarchy.edges_of(rank, flank_of(way)))
      reach(edge.to, joined(way, edge.way));
  }
}

void IndexSearch::meet(std::uint32_t rank) {
  const Length length = length_of(sides_[0].ways[rank]) + length_of(sides_[1].ways[rank]);
  if (length >= best_) return;
  best_ = length;
  meeting_rank_ = rank;
}

void IndexSearch::cross_core(const RouteIndex& index) {
  Side& near = sides_[0];
  const Side& far = sides_[1];
  CoreLandmarks::Goal goal(index.landmarks);
  for (const std::uint32_t rank : far.in_core()) goal.add(rank, length_of(far.ways[rank]));
  const auto enqueue = [&](std::uint32_t rank) {
    const Length total =
        length_of(near.ways[rank]) +
        std::max(goal.least_from(rank),
                 free_length(index.terrain.ways(), index.positions[rank], far.end));
    if (total >= best_) return;
    heap_.push(total, rank);
    waiting_[rank / 64] |= Word{1} << (rank % 64);
  };

  heap_.reset(room_for(index.hierarchy.edges.size()));
  for (const std::uint32_t rank : near.in_core()) enqueue(rank);
  while (!heap_.empty()) {
    const auto [total, rank] = heap_.pop();
    if (total >= best_) break;
    if ((waiting_[rank / 64] >> (rank % 64) & 1U) == 0) continue;
    waiting_[rank / 64] ^= Word{1} << (rank % 64);
    meet(rank);
    const Arrival way = near.ways[rank];
    for (const auto& edge : index.hierarchy.edges_of(rank, flank_of(way))) {
      Arrival& known = near.ways[edge.to];
      if (length_of(joined(way, edge.way)) >= length_of(known)) continue;
      if (known == unreached) near.reached.push_back(edge.to);
      known = joined(way, edge.way);
      enqueue(edge.to);
    }
  }
  for (const std::uint32_t rank : near.in_core()) waiting_[rank / 64] = 0;
}

std::optional<Length> IndexSearch::search(const RouteIndex& index, Position from, Position to) {
  sides_[0].end = from;
  sides_[1].end = to;
  meeting_rank_.reset();
  if (is_line_free(index.terrain, from, to)) return free_length(index.terrain.ways(), from, to);
  waiting_.resize(index.hierarchy.size() / 64 + 1);
  links_.reserve(room_for(index.hierarchy.size()));
  for (Side& side : sides_) climb(index, side);
  best_ = length_of(unreached);
  for (const std::uint32_t rank : sides_[0].reached) meet(rank);
  if (!sides_[0].in_core().empty() && !sides_[1].in_core().empty()) cross_core(index);
  return meeting_rank_ ? std::optional(best_) : std::nullopt;
}

/// Adds the corners that an edge passes, and its end.
void IndexSearch::unpack(const RouteIndex& index, std::uint32_t from, std::uint32_t to,
                         std::vector<Position>& points) {
  for (stack_.assign(1, to); !stack_.empty();) {
    const std::uint32_t next = stack_.back();
    const auto edges = index.hierarchy.edges_of(std::min(from, next));
    const std::uint32_t via =
        std::ranges::find(edges, std::max(from, next), &Hierarchy::Edge::to)->via;
    if (via != Hierarchy::direct) {
      stack_.push_back(via);
      continue;
    }
    points.push_back(index.positions[next]);
    from = next;
    stack_.pop_back();
  }
}

/// Adds the corners after one, down to a side's end. The way is told by the lengths that fit.
void IndexSearch::descend(const RouteIndex& index, const Side& side, std::uint32_t rank,
                          std::vector<Position>& points) {
  const Hierarchy& hierarchy = index.hierarchy;
  const auto step_if_fits = [&](std::uint32_t before, Arrival way) {
    if (length_of(joined(side.ways[before], way)) != length_of(side.ways[rank])) return false;
    unpack(index, rank, before, points);
    rank = before;
    return true;
  };
  const auto steps_back = [&](const auto& edge) { return step_if_fits(edge.to, edge.way); };
  for (bool moved = rank >= hierarchy.core; moved;)
    moved = std::ranges::any_of(hierarchy.edges_of(rank), steps_back);
  for (std::size_t i = side.below_core; i-- > 0;) {
    const auto edges = hierarchy.edges_of(side.reached[i]);
    const auto edge = std::ranges::find(edges, rank, &Hierarchy::Edge::to);
    if (edge != edges.end()) step_if_fits(side.reached[i], edge->way);
  }
  points.push_back(side.end);
}

void IndexSearch::trace(const RouteIndex& index, std::vector<Position>& points) {
  if (!meeting_rank_) return points.assign({sides_[0].end, sides_[1].end});
  stack_.reserve(room_for(index.hierarchy.size()));
  points.assign(1, index.positions[*meeting_rank_]);
  descend(index, sides_[0], *meeting_rank_, points);
  std::ranges::reverse(points);
  descend(index, sides_[1], *meeting_rank_, points);
}

}  // namespace maze::detail
