#include "formats/symbols/outer_wall.hpp"

#include <utility>

#include "formats/common/border_gaps.hpp"
#include "formats/symbols/outside.hpp"
#include "search/flood.hpp"

namespace maze::detail {
namespace {

/// The ends that count: those that the caller names, or else the file's.
Ends ends_in_force(const ReadContext& in, const Grid& grid) {
  Ends ends = grid.ends();
  const auto named = [&grid](Position at) {
    return grid.is_open(at) ? std::vector{grid.place(at)} : std::vector<Place>{};
  };
  if (in.chosen.empty()) return ends;
  if (!in.wanted.start) ends.starts = named(in.chosen.front());
  if (!in.wanted.goal) ends.goals = named(in.chosen.back());
  return ends;
}

/// The moves from each start that has a route to its nearest goal, by start.
std::vector<std::pair<Place, std::size_t>> moves_from_starts(const Grid& grid, const Ends& ends) {
  std::vector<std::pair<Place, std::size_t>> moves;
  Bits seen(grid.place_count());
  const auto is_open = [&grid](Position at) { return grid.is_open(at); };
  flood_tiles(grid, ends.goals, seen, is_open, [&](Place tile, std::size_t distance) {
    if (std::ranges::binary_search(ends.starts, tile)) moves.emplace_back(tile, distance);
  });
  std::ranges::sort(moves);
  return moves;
}

/// Closes the outside of one maze, but for the straight ways from its ends to the openings.
class OutsideCloser {
 public:
  OutsideCloser(const ReadContext& in, const Grid& grid, const Outside& outside)
      : in_(in), grid_(grid), outside_(outside), ways_(grid.place_count()) {
    std::vector<Place> marks = grid.ends().starts;
    marks.insert(marks.end(), grid.ends().goals.begin(), grid.ends().goals.end());
    for (const Position at : in.chosen) {
      if (grid.is_open(at)) marks.push_back(grid.place(at));
    }
    for (const Place mark : marks) {
      uses_opening_ = uses_opening_ || outside.has(mark) ||
                      std::ranges::binary_search(outside.openings(), mark);
      if (!outside.has(mark) || stray_ != no_place) continue;
      const std::vector<Place> way = outside.way_in(mark);
      if (way.empty()) stray_ = mark;
      for (const Place tile : way) ways_.set(tile);
    }
  }

  [[nodiscard]] Grid without_blanks(const SymbolGrid& symbols) const {
    if (stray_ != no_place) {
      in_.report.fail(
          {}, concat(grid_.position(stray_), " is outside the outer wall, and faces no opening"),
          concat("move it into an opening; or, ", keep_open));
    }
    Grid inside = closed([&symbols](Place tile) { return symbols.at(tile) == blank_symbol; });
    if (!uses_opening_) require_way_inside(inside);
    in_.report.note({}, "the spaces outside the outer wall count as walls");
    return inside;
  }

  [[nodiscard]] Grid without_way_round() const {
    if (stray_ != no_place) return grid_;
    Grid inside = closed([](Place /*tile*/) { return true; });
    // Where the ends will be walked, a tie, a diagonal or a cost must not lead round either.
    const bool is_walked_through = uses_opening_ && in_.wanted.required;
    if (!is_walked_through && moves_in(inside) == moves_in(grid_)) return grid_;
    if (!uses_opening_) require_way_inside(inside);
    in_.report.note({}, "the ground outside the outer wall counts as walls", keep_open);
    return inside;
  }

 private:
  static constexpr const char* keep_open =
      "if the outside is part of the maze, add the line: outside = open";

  [[nodiscard]] std::vector<std::pair<Place, std::size_t>> moves_in(const Grid& grid) const {
    return moves_from_starts(grid, ends_in_force(in_, grid_));
  }

  /// A maze without an outer wall may well have a corridor all round it.
  void require_way_inside(const Grid& inside) const {
    if (moves_in(inside).size() < moves_in(grid_).size())
      in_.report.fail({}, "the only route goes round the outside of what seems an outer wall",
                      keep_open);
  }

  [[nodiscard]] Grid closed(auto&& closes) const {
    Bits open(grid_.place_count());
    for (Place tile = 0; tile < grid_.place_count(); ++tile) {
      if (grid_.is_open(tile) && (ways_[tile] || !outside_.has(tile) || !closes(tile)))
        open.set(tile);
    }
    return {grid_.size(), std::move(open).take(), grid_.ends()};
  }

  const ReadContext& in_;
  const Grid& grid_;
  const Outside& outside_;
  Bits ways_;
  Place stray_ = no_place;     // an end outside that faces no opening
  bool uses_opening_ = false;  // an end stands in one or before it
};

}  // namespace

bool has_outer_wall(const SymbolGrid& grid) {
  if (std::min(grid.size().width, grid.size().height) < 3) return false;
  const std::vector<Place> border = border_of(grid.size());
  std::vector<std::size_t> counts(grid.table().size());
  for (const Place tile : border) ++counts[grid.at(tile)];
  counts[blank_symbol] = 0;
  if (const Symbol dot = grid.table().find("."); dot != no_symbol) counts[dot] = 0;
  return 3 * std::ranges::max(counts) >= 2 * border.size();
}

bool is_walled_in(const Grid& grid) {
  if (!has_open_corner(grid)) return true;
  const std::vector<Place> border = border_of(grid.size());
  Bounds walls;
  std::size_t open = 0;
  for (const Place tile : border) {
    if (grid.is_open(tile)) ++open;
    if (!grid.is_open(tile)) walls.include(grid.position(tile));
  }
  return 3 * open <= border.size() && walls.size() == grid.size();
}

bool is_walled_within_margin(const Grid& grid, const std::vector<Place>& ends) {
  if (!has_open_corner(grid)) return false;
  const Outside outside(grid);
  const auto leads_in = [&](Place end) {
    if (outside.has(end)) return !outside.way_in(end).empty();
    return std::ranges::any_of(directions, [&](Direction side) {
      const Place next = grid.neighbour(end, side);
      return next != no_place && !outside.has(next);
    });
  };
  return outside.is_walled_off() && outside.openings().size() <= 2 &&
         std::ranges::all_of(ends, leads_in);
}

bool has_way_round(const Grid& grid) {
  return has_open_corner(grid) && Outside(grid).leads_round();
}

Grid with_outside_closed(const ReadContext& in, const Grid& grid, const SymbolGrid& symbols) {
  if (!has_open_corner(grid)) return grid;
  const Outside outside(grid);
  if (!outside.leads_round()) return grid;
  const OutsideCloser closer(in, grid, outside);
  const auto is_outer_blank = [&](Place tile) {
    return symbols.at(tile) == blank_symbol && outside.has(tile);
  };
  return std::ranges::any_of(border_of(grid.size()), is_outer_blank)
             ? closer.without_blanks(symbols)
             : closer.without_way_round();
}

}  // namespace maze::detail
