// A grid and its negative are both mazes, so custom alone is never enough where it differs
// between people, as it does for 0 and 1. Where the evidence conflicts, there is no answer.
#include "formats/symbols/wall_evidence.hpp"

#include "formats/common/border_gaps.hpp"
#include "formats/symbols/customs.hpp"
#include "formats/symbols/outer_wall.hpp"
#include "maze/unicode.hpp"
#include "search/flood.hpp"

namespace maze::detail {
namespace {

/// How much the grid looks like a maze if one symbol is the wall.
class Trial {
 public:
  Trial(const SymbolGrid& symbols, Symbol wall, Symbol path, std::vector<Place> ends,
        std::size_t starts)
      : grid_(symbols.with_walls({&wall, 1})), ends_(std::move(ends)), paths_(symbols.count(path)) {
    const std::vector<Place> border = border_of(grid_.size());
    std::size_t walls = 0;
    for (const Place tile : border) {
      walls += symbols.at(tile) == wall ? 1U : 0U;
      gaps_ += symbols.at(tile) == path ? 1U : 0U;
    }
    border_share_ = static_cast<double>(walls) / static_cast<double>(std::max(walls + gaps_, 1UL));
    const std::size_t inside = grid_.place_count() - border.size();
    is_framed_ = inside > 0 && 3 * walls >= 2 * border.size() &&
                 gaps_ <= std::max<std::size_t>(2, border.size() / 10);
    is_roomy_ = 3 * (paths_ + ends_.size()) >= inside;
    is_sealed_ = walls == border.size();
    has_idle_gaps_ = ends_.size() > 1 && std::ranges::any_of(border, [&](Place tile) {
                       return symbols.at(tile) == path && std::ranges::count(ends_, tile) == 0;
                     });
    if (ends_.size() < 2) {
      for (const Place gap : gaps_of(grid_)) {
        if (ends_.size() < 2 && std::ranges::count(ends_, gap) == 0) ends_.push_back(gap);
      }
    }
    walk(std::max<std::size_t>(starts, 1));
  }

  /// Whether the wall runs round the border, with few gaps.
  [[nodiscard]] bool is_framed() const { return is_framed_; }
  /// The wall's share of the border.
  [[nodiscard]] double border_share() const { return border_share_; }
  /// The share of the paths that can be reached from the ends.
  [[nodiscard]] double reach() const { return reach_; }
  /// Whether a start leads to a goal.
  [[nodiscard]] bool has_route() const { return has_route_; }
  [[nodiscard]] bool has_ends() const { return ends_.size() > 1; }
  /// Whether what the other symbol seems to frame could be a maze with a margin of paths.
  [[nodiscard]] bool has_margin() const { return is_walled_within_margin(grid_, ends_); }

  /// Whether there is an outer wall round paths, of which this share belongs to the ends.
  [[nodiscard]] bool encloses(double share) const {
    const auto is_walled_in = [this](Place end) {
      return std::ranges::all_of(
          directions, [&](Direction side) { return grid_.neighbour(end, side) == no_place; });
    };
    if (!is_framed_ || reach_ < share) return false;
    // Without a route, this could as well be a field with obstacles.
    return has_route_ || (gaps_ == 0 && is_roomy_ && std::ranges::none_of(ends_, is_walled_in));
  }
  /// Whether paths fill enough of the inside not to be mere obstacles.
  [[nodiscard]] bool is_roomy() const { return is_roomy_; }
  /// Whether the border has nothing but walls.
  [[nodiscard]] bool is_sealed() const { return is_sealed_; }
  /// Whether the border has gaps beside the ends, as the outer paths of an unwalled maze would.
  [[nodiscard]] bool has_idle_gaps() const { return has_idle_gaps_; }
  [[nodiscard]] bool joins_all() const { return has_route_ && reach_ >= 0.9; }
  /// As a maze of cells has, with a tile for each wall between them.
  [[nodiscard]] bool has_odd_sides() const {
    return grid_.rows() % 2 == 1 && grid_.columns() % 2 == 1;
  }
  [[nodiscard]] double path_share() const {
    return static_cast<double>(paths_) / static_cast<double>(grid_.place_count());
  }

 private:
  void walk(std::size_t starts) {
    // Within a frame, a region this large is no obstacle, and the rest need not be seen.
    const std::size_t enough = is_framed_ ? 20'000 : grid_.place_count() + 1;
    std::vector<Place> seeds = ends_;
    for (Place tile = 0; seeds.empty() && tile < grid_.place_count(); ++tile) {
      if (grid_.is_open(tile)) seeds.push_back(tile);
    }
    Bits seen(grid_.place_count());
    std::size_t reached = 0;
    const auto can_enter = [&](Position at) { return reached < enough && grid_.is_open(at); };
    has_route_ = seeds.size() < 2;
    for (std::size_t i = 0; i < seeds.size(); ++i) {
      const Place seed = seeds[i];
      if (i == starts)
        has_route_ = std::ranges::any_of(std::span(seeds).subspan(i),
                                         [&seen](Place goal) { return seen[goal]; });
      if (seen[seed]) continue;
      flood_tiles(grid_, {seed}, seen, can_enter, [&reached](Place /*tile*/, std::size_t moves) {
        reached += moves > 0 ? 1U : 0U;
      });
    }
    has_route_ = has_route_ || reached >= enough;
    reach_ = std::min(
        1.0, static_cast<double>(reached) / static_cast<double>(std::clamp(paths_, 1UL, enough)));
  }

  Grid grid_;
  std::vector<Place> ends_;
  std::size_t paths_;
  std::size_t gaps_ = 0;
  double border_share_ = 0;
  bool is_framed_ = false;
  bool is_roomy_ = false;
  bool is_sealed_ = false;
  bool has_idle_gaps_ = false;
  double reach_ = 0;
  bool has_route_ = false;
};

/// Whether custom's wall fits a grid that has no outer wall.
bool fits_without_frame(const Trial& usual, const Trial& contrary) {
  if (!usual.has_ends() || usual.is_framed() || usual.path_share() < 0.3) return false;
  if (contrary.is_framed() && contrary.is_roomy() && (contrary.encloses(0) || contrary.is_sealed()))
    return false;
  const bool mostly_walled = usual.border_share() >= 0.6;
  if (!usual.has_route()) return mostly_walled && !contrary.joins_all() && usual.reach() >= 0.75;
  if (!contrary.has_route()) return usual.reach() >= 0.5;
  return usual.joins_all() && (mostly_walled || contrary.reach() < 0.6);
}

/// Whether what seems an outer wall could as well be the outermost paths of a maze that has none.
bool could_be_unwalled(const Trial& contrary, const Trial& usual) {
  return contrary.joins_all() &&
         (!usual.joins_all() || (contrary.reach() == 1 && usual.has_odd_sides()));
}

/// The symbol that all the chosen ends lie on, as far as they lie on either.
std::optional<Symbol> ground_under(const SymbolGrid& grid, std::array<Symbol, 2> pair,
                                   const std::vector<Place>& chosen) {
  std::optional<Symbol> ground;
  for (const Place end : chosen) {
    const Symbol symbol = grid.at(end);
    if (symbol != pair[0] && symbol != pair[1]) continue;
    if (ground.value_or(symbol) != symbol) return std::nullopt;
    ground = symbol;
  }
  return ground;
}

std::vector<Place> places_inside(Size size, const std::vector<Position>& positions) {
  std::vector<Place> places;
  for (const Position at : positions) {
    if (contains(size, at)) places.push_back(place_in(size, at));
  }
  return places;
}

/// Which of two symbols custom takes for the wall, and how firmly.
struct Custom {
  Symbol wall;
  Symbol path;
  bool is_sure;
  bool is_usual;
};

/// For a grid that the customary wall does not enclose. `ground` is what the chosen ends lie on.
std::optional<Symbol> wall_without_enclosure(const SymbolGrid& grid, Custom custom,
                                             const Trial& usual, const Trial& contrary,
                                             std::optional<Symbol> ground) {
  const auto [wall, path, is_sure, is_usual] = custom;
  if (contrary.encloses(0.75) && contrary.is_roomy() && !contrary.has_idle_gaps() &&
      (grid.size().width > 3 || !ground)) {
    if (usual.has_margin()) return is_sure || ground == path ? std::optional(wall) : std::nullopt;
    return is_sure || ground == path ? std::nullopt : std::optional(path);
  }
  if (is_sure) return wall;
  if (ground == path) return wall;
  if (ground == wall)
    return usual.is_framed() && usual.border_share() > 0.9 ? std::nullopt : std::optional(path);
  return is_usual && fits_without_frame(usual, contrary) ? std::optional(wall) : std::nullopt;
}

}  // namespace

std::optional<Symbol> which_is_wall(const SymbolGrid& grid, std::array<Symbol, 2> pair,
                                    const Ends& marks, const std::vector<Position>& chosen) {
  const auto look = [&grid](Symbol symbol) { return look_of(grid.table().text(symbol)); };
  if (look(pair[0]) < look(pair[1]) || pair[0] == blank_symbol) std::swap(pair[0], pair[1]);
  const auto [wall, path] = pair;  // as custom has it
  if (path == blank_symbol && look(wall) >= Look::neither) return wall;
  if (folded(grid.table().text(wall) + grid.table().text(path)) == "wx") return wall;
  const bool is_sure = (look(wall) == Look::surely_wall && look(path) < Look::often_wall) ||
                       (look(path) == Look::surely_open && look(wall) >= Look::often_wall);
  const bool is_usual = look(wall) > look(path) && look(wall) > Look::often_open;

  const std::vector<Place> named = places_inside(grid.size(), chosen);
  std::vector<Place> ends = marks.starts;
  ends.insert(ends.end(), marks.goals.begin(), marks.goals.end());
  const auto trial = [&](Symbol as_wall, Symbol as_path) {
    std::vector<Place> open_ends = ends;
    for (const Place end : named) {
      if (grid.at(end) != as_wall) open_ends.push_back(end);
    }
    return Trial(grid, as_wall, as_path, std::move(open_ends), marks.starts.size());
  };

  const Trial usual = trial(wall, path);
  const auto ground = ground_under(grid, pair, named);
  if (usual.is_framed() && (is_sure || path == blank_symbol || (is_usual && ground == path)))
    return wall;
  if (usual.encloses(is_usual ? (usual.is_sealed() ? 0.2 : 0.5) : 0.75) &&
      (is_usual || usual.is_roomy())) {
    const bool could_be_paths =
        ground != path && usual.has_idle_gaps() && could_be_unwalled(trial(path, wall), usual);
    // Ends that are chosen on the outer wall are then reported as walls.
    return could_be_paths || (ground == wall && !is_usual) ? std::nullopt : std::optional(wall);
  }
  if (look(path) == Look::surely_open && !is_sure)
    return look(wall) == Look::neither || ground == path ? std::optional(wall) : std::nullopt;
  return wall_without_enclosure(grid, {wall, path, is_sure, is_usual}, usual, trial(path, wall),
                                ground);
}

}  // namespace maze::detail
