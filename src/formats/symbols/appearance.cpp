#include "formats/symbols/appearance.hpp"

#include "formats/common/border_gaps.hpp"
#include "formats/symbols/evidence.hpp"
#include "formats/symbols/outer_wall.hpp"
#include "search/flood.hpp"

namespace maze::detail {
namespace {

// Shares of the open tiles that the ends must reach. With less, what seems an outer wall is rather
// the floor round a field of obstacles. The more unusual the wall, the more it takes.
constexpr double reach_within_sealed_wall = 0.2;
constexpr double reach_within_usual_wall = 0.5;
constexpr double reach_of_most = 0.75;
constexpr double reach_of_a_real_route = 0.25;  // a shorter one joins the ends by chance

}  // namespace

Appearance::Appearance(const Grid& maze, const std::vector<Place>& chosen, std::size_t open_tiles,
                       std::size_t most_tiles)
    : maze_(maze), open_tiles_(open_tiles), ends_(maze.ends().starts) {
  ends_.insert(ends_.end(), maze.ends().goals.begin(), maze.ends().goals.end());
  for (const Place end : chosen) {
    has_end_on_wall_ = has_end_on_wall_ || !maze.is_open(end);
    if (maze.is_open(end) && std::ranges::count(ends_, end) == 0) ends_.push_back(end);
  }
  // The border of a grid of one or two rows is all of it, and no outer wall.
  if (std::min(maze.rows(), maze.columns()) > 2) measure_border();
  flood_from_ends(is_framed_ ? telling_region : most_tiles);
  has_wall_in_margin_ =
      has_route_ && !has_end_on_wall_ && border_ > 0 && is_walled_within_margin(maze, ends_);
}

void Appearance::measure_border() {
  std::vector<Place> sorted_ends = ends_;
  std::ranges::sort(sorted_ends);
  for (const Place tile : border_of(maze_.size())) {
    ++border_;
    if (!maze_.is_open(tile)) {
      ++border_walls_;
    } else if (!std::ranges::binary_search(sorted_ends, tile)) {
      ++gaps_;
    }
  }
  is_framed_ = 3 * border_walls_ >= 2 * border_ && gaps_ <= std::max<std::size_t>(2, border_ / 10);
  has_idle_gaps_ = gaps_ > 0 && ends_.size() > 1;
  if (ends_.size() > 1) return;
  for (const Place gap : gaps_of(maze_)) {
    if (ends_.size() < 2 && std::ranges::count(ends_, gap) == 0) ends_.push_back(gap);
  }
}

void Appearance::flood_from_ends(std::size_t enough) {
  std::vector<Place> seeds = ends_;
  for (Place tile = 0; seeds.empty() && tile < maze_.place_count(); ++tile) {
    if (maze_.is_open(tile)) seeds.push_back(tile);
  }
  const std::size_t starts = std::max<std::size_t>(maze_.ends().starts.size(), 1);
  Bits seen(maze_.place_count());
  std::size_t reached = 0;
  const auto can_enter = [&](Position at) { return reached < enough && maze_.is_open(at); };
  for (std::size_t i = 0; i < seeds.size(); ++i) {
    if (i == starts)
      has_route_ =
          std::ranges::any_of(std::span(seeds).subspan(i), [&](Place goal) { return seen[goal]; });
    if (!seen[seeds[i]])
      flood_tiles(maze_, {seeds[i]}, seen, can_enter,
                  [&reached](Place, std::size_t) { ++reached; });
  }
  has_route_ = has_route_ || seeds.size() < 2 || reached >= enough;
  // The ends themselves are open in every reading, so they say nothing.
  const auto beyond_ends = [&seeds](std::size_t tiles) {
    return static_cast<double>(std::max(tiles, seeds.size()) - seeds.size());
  };
  reach_ = beyond_ends(reached) / std::max(1.0, beyond_ends(std::min(open_tiles_, enough)));
}

int Appearance::points_for_outer_wall(bool is_usual) const {
  if (has_wall_in_margin_) return points::outer_wall;
  // Round an empty room, a frame that the caller has chosen an end on is the path.
  const bool has_inner_walls = maze_.place_count() > open_tiles_ + border_walls_;
  if (!is_framed_ || (has_end_on_wall_ && !has_inner_walls)) return 0;
  const bool is_roomy = 3 * open_tiles_ >= maze_.place_count() - border_;
  const double least_reach = !is_usual                 ? reach_of_most
                             : border_walls_ < border_ ? reach_within_usual_wall
                                                       : reach_within_sealed_wall;
  const auto has_a_way_on = [this](Place end) {
    return std::ranges::any_of(
        directions, [&](Direction side) { return maze_.neighbour(end, side) != no_place; });
  };
  const bool may_be_unsolvable = gaps_ == 0 && is_roomy;
  const bool encloses =
      reach_ >= least_reach && (is_usual || is_roomy) &&
      (has_route_ || (may_be_unsolvable && std::ranges::all_of(ends_, has_a_way_on)));
  if (!encloses) return may_be_unsolvable && !has_end_on_wall_ ? points::idle_outer_wall : 0;
  if (!has_idle_gaps_) return points::outer_wall;
  // With odd sides, a leaky outer wall is as good a row of cells in a maze that has none.
  const bool has_odd_sides = maze_.rows() % 2 == 1 && maze_.columns() % 2 == 1;
  return is_usual && !has_odd_sides ? points::leaky_outer_wall : 0;
}

int Appearance::points_for_connection() const {
  // A margin cannot be reached, and need not be.
  if (has_wall_in_margin_) return points::best_looking - points::outer_wall;
  return (has_route_ && !has_end_on_wall_ && reach_ >= reach_of_a_real_route ? points::route : 0) +
         (reach_ >= reach_of_most ? points::mostly_connected : 0) +
         (reach_ >= 1 ? points::wholly_connected : 0);
}

}  // namespace maze::detail
