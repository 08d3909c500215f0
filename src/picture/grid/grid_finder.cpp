#include "picture/grid/grid_finder.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <optional>

namespace maze::detail {
namespace {

/// Resizing by a fraction moves each edge by up to half a pixel, so a distance changes by one, and
/// the estimate of the pitch adds a little.
constexpr double rounding_error = 1.4;
/// Square tiles that are smaller than this would fit any edges, to within that error.
constexpr double smallest_rough_tile = 2 + rounding_error;
/// How far a line may be off its place, as a share of the pitch. At a quarter, half of all lines
/// would fit by chance.
constexpr double largest_drift = 0.22;

/// For each coordinate on one axis, the length of the edges that cross the axis there.
using Profile = std::vector<std::uint32_t>;

struct AxisEdges {
  Profile begins;  ///< Where a wall begins
  Profile ends;    ///< Just past where one ends
};

/// Across, and then down.
using Edges = std::array<AxisEdges, 2>;

Edges edges_of(const PixelSet& walls) {
  const auto [width, height] = walls.size();
  const Profile columns(static_cast<std::size_t>(width) + 1);
  const Profile rows(static_cast<std::size_t>(height) + 1);
  Edges edges{{{columns, columns}, {rows, rows}}};
  auto& [across, down] = edges;
  const auto count_each = [](Profile& profile, int column, Word bits) {
    for (; bits != 0; bits &= bits - 1)
      ++profile[static_cast<std::size_t>(column) +
                static_cast<std::size_t>(std::countr_zero(bits))];
  };
  for (int row = 0; row <= height; ++row) {
    Word carry = 0;
    for (int column = 0; column <= width; column += 64) {
      const Word here = walls.word_at({row, column});
      const Word above = walls.word_at({row - 1, column});
      const Word west = here << 1U | carry;
      carry = here >> 63U;
      count_each(across.begins, column, here & ~west);
      count_each(across.ends, column, west & ~here);
      const auto index = static_cast<std::size_t>(row);
      down.begins[index] += static_cast<std::uint32_t>(std::popcount(here & ~above));
      down.ends[index] += static_cast<std::uint32_t>(std::popcount(above & ~here));
    }
  }
  return edges;
}

/// The middles of the heaps in a profile. Within `radius`, only the highest counts, since rounded
/// corners and ragged edges leave low ones beside it. A radius of 0 gives every edge.
std::vector<double> peaks_of(const Profile& profile, int radius) {
  const auto around = [](const Profile& values, int at, int reach) {
    return std::ranges::subrange(
        values.begin() + std::max(at - reach, 0),
        values.begin() + std::min<std::ptrdiff_t>(at + reach + 1, std::ssize(values)));
  };
  Profile heights;
  for (int at = 0; at < std::ssize(profile); ++at) {
    const auto heap = around(profile, at, radius / 4);
    heights.push_back(std::reduce(heap.begin(), heap.end()));
  }
  std::vector<double> peaks;
  for (int at = 0; at < std::ssize(profile); ++at) {
    // A real edge is a tile long, and a tile is larger than any radius that finds it.
    const auto here = heights.cbegin() + at;
    if (*here <= 0.6 * radius || std::ranges::max_element(around(heights, at, radius)) != here)
      continue;
    const auto heap = around(profile, at, radius / 4);
    double sum = 0;
    for (auto edge = heap.begin(); edge != heap.end(); ++edge)
      sum += static_cast<double>(edge - profile.begin()) * *edge;
    peaks.push_back(sum / *here);
  }
  return peaks;
}

/// A line of the grid: a wall of a lattice, or with no width, the border between two square tiles.
struct GridLine {
  double begin;
  double end;
};
using GridLines = std::vector<GridLine>;

double distance_between(GridLine a, GridLine b) { return (b.begin + b.end - a.begin - a.end) / 2; }

std::vector<double> steps_of(std::span<const GridLines> axes) {
  std::vector<double> steps;
  for (const GridLines& lines : axes) {
    for (std::size_t i = 1; i < lines.size(); ++i)
      steps.push_back(distance_between(lines[i - 1], lines[i]));
  }
  return steps;
}

/// The length of which the steps are multiples, if the shortest is one of it. Short steps go first,
/// so that the estimate is good enough by the time that a long one is divided by it.
double pitch_of(std::vector<double> steps) {
  std::ranges::sort(steps);
  double length = 0;
  double count = 0;
  for (const double step : steps) {
    count += length > 0 ? std::round(step * count / length) : 1;
    length += step;
  }
  return length / count;
}

class GridFinder {
 public:
  GridFinder(const PixelSet& walls, bool ragged) : edges_(edges_of(walls)), ragged_(ragged) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      box_[axis] = {peaks_of(edges_[axis].begins, 0).front(),
                    peaks_of(edges_[axis].ends, 0).back()};
    }
  }

  /// Coarse grids come first, since any finer one explains the same pixels.
  [[nodiscard]] std::vector<Tiling> tilings(const std::vector<int>& lattice_radii,
                                            const std::vector<int>& square_radii) const {
    std::vector<Tiling> all;
    const auto add = [&all](std::optional<Tiling> tiling) {
      if (tiling && std::ranges::find(all, *tiling) == all.end()) all.push_back(std::move(*tiling));
    };
    for (const int radius : lattice_radii) add(lattice(radius));
    for (const int radius : square_radii) add(squares(radius));
    return all;
  }

  [[nodiscard]] Tiling per_pixel() const {
    const auto [across, down] = box_;
    return pixel_tiling(
        {static_cast<int>(down.begin), static_cast<int>(across.begin)},
        {static_cast<int>(across.end - across.begin), static_cast<int>(down.end - down.begin)});
  }

 private:
  /// The walls across one axis. One that shows only one side gets the usual thickness.
  [[nodiscard]] GridLines walls_across(const AxisEdges& edges, int radius) const {
    std::vector<double> begins = peaks_of(edges.begins, radius);
    std::vector<double> ends = peaks_of(edges.ends, radius);
    if (ragged_ && !begins.empty() && !ends.empty()) {
      // The outer wall may be thicker than the others, so only its inner side counts.
      if (begins.front() < ends.front()) begins.erase(begins.begin());
      if (!begins.empty() && ends.back() > begins.back()) ends.pop_back();
    }
    std::vector<double> widths;
    for (const double begin : begins) {
      if (const auto end = std::ranges::upper_bound(ends, begin); end != ends.end())
        widths.push_back(*end - begin);
    }
    if (widths.empty()) return {};
    std::ranges::sort(widths);
    const double usual = widths[widths.size() / 3];  // a missing side makes a width too large

    GridLines lines;
    for (auto begin = begins.begin(), end = ends.begin();
         begin != begins.end() || end != ends.end();) {
      const double width = end == ends.end()       ? HUGE_VAL
                           : begin == begins.end() ? -HUGE_VAL
                                                   : *end - *begin;
      if (width > 0 && std::abs(width - usual) <= std::max(rounding_error, 0.5 * radius)) {
        lines.push_back({*begin++, *end++});
      } else if (width > usual) {
        lines.push_back({*begin, *begin + usual});
        ++begin;
      } else {
        lines.push_back({*end - usual, *end});
        ++end;
      }
    }
    return lines;
  }

  /// The cuts at some lines, and at those between them that do not show. Nothing unless the lines
  /// are evenly spaced and reach from one side of the walls to the other.
  [[nodiscard]] Cuts cuts_at(const GridLines& lines, std::size_t axis, double pitch,
                             int radius) const {
    const double tolerance =
        std::max(rounding_error, std::min(largest_drift * pitch, 0.5 * radius));
    Cuts cuts;
    const auto add = [&cuts](GridLine line) {
      cuts.push_back(static_cast<int>(std::lround(line.begin)));
      if (line.end > line.begin) cuts.push_back(static_cast<int>(std::lround(line.end)));
    };
    add(lines.front());
    for (std::size_t i = 1; i < lines.size(); ++i) {
      const double step = distance_between(lines[i - 1], lines[i]);
      const double count = std::round(step / pitch);
      if (!(pitch >= 2) || count < 1 || std::abs(step - count * pitch) > tolerance) return {};
      for (int line = 1; line <= count; ++line) {
        add({std::lerp(lines[i - 1].begin, lines[i].begin, line / count),
             std::lerp(lines[i - 1].end, lines[i].end, line / count)});
      }
    }
    if (ragged_) {
      cuts.front() = static_cast<int>(box_[axis].begin);
      cuts.back() = static_cast<int>(box_[axis].end);
    }
    const bool covers_walls = std::abs(cuts.front() - box_[axis].begin) <= tolerance &&
                              std::abs(cuts.back() - box_[axis].end) <= tolerance &&
                              cuts.front() >= 0 && cuts.back() < std::ssize(edges_[axis].ends);
    const bool rises = std::ranges::adjacent_find(cuts, std::greater_equal()) == cuts.end();
    return covers_walls && rises ? cuts : Cuts();
  }

  /// Walls of one thickness between paths of one width.
  [[nodiscard]] std::optional<Tiling> lattice(int radius) const {
    const std::array lines{walls_across(edges_[0], radius), walls_across(edges_[1], radius)};
    const std::size_t fewest = std::min(lines[0].size(), lines[1].size());
    // With one path each way, thin walls cannot be told from the border of an empty room.
    if (fewest < 2 || lines[0].size() + lines[1].size() < 5) return std::nullopt;
    const auto fit = [&](std::size_t axis, std::span<const GridLines> measured) {
      return cuts_at(lines[axis], axis, pitch_of(steps_of(measured)), radius);
    };
    const auto shows_all = [&](const Tiling& tiling) {
      return tiling.across.size() == 2 * lines[0].size() &&
             tiling.down.size() == 2 * lines[1].size();
    };
    // Where every line shows, the cells need not be square.
    Tiling tiling{fit(0, {lines.data(), 1}), fit(1, {&lines[1], 1})};
    if (!ragged_ && (fewest < 3 || !shows_all(tiling))) tiling = {fit(0, lines), fit(1, lines)};
    if (tiling.across.empty() || tiling.down.empty()) return std::nullopt;

    double wall = 0;
    for (const GridLine line : lines[0]) wall += line.end - line.begin;
    wall /= static_cast<double>(lines[0].size());
    const double path = 2.0 * (tiling.extent().width - wall) / (tiling.size().width - 1) - wall;
    tiling.thin_walls = wall < 0.7 * path;  // more than rounding makes of equal tiles
    if (shows_all(tiling) || ragged_) return tiling;
    // A few lines may happen to have no wall, but only where lines and cells cannot be confused.
    const auto lacks_few = [](const Cuts& cuts, const GridLines& shown) {
      return cuts.size() / 2 - shown.size() <= std::max<std::size_t>(3, shown.size() / 3);
    };
    const bool distinct = (path >= 2 * wall && path >= 4) || wall >= 4 * path;
    if (distinct && lacks_few(tiling.across, lines[0]) && lacks_few(tiling.down, lines[1]))
      return tiling;
    return std::nullopt;
  }

  /// Square tiles of one size.
  [[nodiscard]] std::optional<Tiling> squares(int radius) const {
    std::array<GridLines, 2> lines;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      Profile both = edges_[axis].begins;
      std::ranges::transform(both, edges_[axis].ends, both.begin(), std::plus());
      for (const double peak : peaks_of(both, radius)) lines[axis].push_back({peak, peak});
      if (lines[axis].size() < 2) return std::nullopt;
    }
    const std::vector<double> steps = steps_of(lines);
    long exact = 0;
    for (const double step : steps) exact = radius > 0 ? 1 : std::gcd(exact, std::lround(step));
    const double side = exact > 1 ? static_cast<double>(exact) : pitch_of(steps);
    if (exact == 1 && side < smallest_rough_tile) return std::nullopt;
    Tiling tiling{cuts_at(lines[0], 0, side, radius), cuts_at(lines[1], 1, side, radius)};
    if (tiling.across.empty() || tiling.down.empty()) return std::nullopt;
    return tiling;
  }

  Edges edges_;
  std::array<GridLine, 2> box_{};  ///< From the first wall to the last, on each axis
  bool ragged_;
};

}  // namespace

std::vector<Tiling> upright_tilings(const PixelSet& walls, bool smoothed) {
  const GridFinder finder(walls, false);
  // Smoothing, or a wall that stops short of its post, puts an edge up to some pixels off its line.
  const std::vector radii{16, 8, 4, 2, 1, 0};
  std::vector<Tiling> all = finder.tilings(radii, smoothed ? radii : std::vector{0});
  all.push_back(finder.per_pixel());
  return all;
}

Tiling pixel_tiling(Position corner, Size size) {
  Tiling tiling{Cuts(static_cast<std::size_t>(size.width) + 1),
                Cuts(static_cast<std::size_t>(size.height) + 1)};
  std::iota(tiling.across.begin(), tiling.across.end(), corner.column);
  std::iota(tiling.down.begin(), tiling.down.end(), corner.row);
  return tiling;
}

std::vector<Tiling> ragged_tilings(const PixelSet& walls, double corridor) {
  // Lines are a corridor apart, so over half of that leaves one peak for each. Blocks are two
  // apart.
  const int radius = std::max(2, static_cast<int>(0.6 * corridor));
  std::vector<Tiling> all =
      GridFinder(walls, true).tilings({radius, 2 * radius}, {radius / 2, radius / 4});
  // Tiles that are far finer than the corridors would fit anything.
  std::erase_if(all, [corridor](const Tiling& tiling) {
    const auto [narrow, wide] = std::minmax({1.0 * tiling.extent().width / tiling.size().width,
                                             1.0 * tiling.extent().height / tiling.size().height});
    // Hexagons nearly fit a lattice whose cells are 1.7 times as long as they are wide.
    return std::min(tiling.size().width, tiling.size().height) < 3 || narrow < 0.4 * corridor ||
           wide > 1.4 * narrow;
  });
  return all;
}

WallMeasures measure_walls(const PixelSet& walls) {
  double outline = 0;
  for (const AxisEdges& axis : edges_of(walls))
    outline += 2 * std::accumulate(axis.begins.begin(), axis.begins.end(), 0.0);
  return {2 * static_cast<double>(walls.count()) / outline, outline};
}

}  // namespace maze::detail
