#include "picture/decode/grid_finder.hpp"

#include <cmath>
#include <numeric>

#include "maze/diagnostic.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

/// Where dark meets light along both axes, the outer edges of the dark pixels included.
struct Edges {
  Cuts across;
  Cuts down;
};

/// For each coordinate on one axis, how many pixels there differ from the one before.
using Strength = std::vector<std::uint32_t>;

/// The coordinates that have an edge. Smoothing rounds corners off and leaves faint edges near the
/// true ones, so within a `radius` above 0 only the strongest counts.
Cuts edges_from(const Strength& strength, std::ptrdiff_t radius) {
  Cuts edges;
  for (std::ptrdiff_t at = 0; at < std::ssize(strength); ++at) {
    const auto here = strength.begin() + at;
    const auto strongest = std::max_element(here - std::min(radius, at),
                                            here + std::min(radius + 1, std::ssize(strength) - at));
    if (*here > 0 && strongest == here) edges.push_back(static_cast<int>(at));
  }
  return edges;
}

std::pair<Strength, Strength> edge_strengths(const Ink& ink) {
  const auto width = static_cast<std::size_t>(ink.size.width);
  const auto height = static_cast<std::size_t>(ink.size.height);
  Strength across(width + 1);
  Strength down(height + 1);
  const auto piece = [&](std::size_t row, std::size_t column) {
    return row < height && column < width
               ? bits_at(ink.dark.words(), row * width + column) & low_bits(width - column)
               : 0;
  };
  for (std::size_t row = 0; row <= height; ++row) {
    Word carry = 0;
    for (std::size_t column = 0; column <= width; column += 64) {
      const Word here = piece(row, column);
      down[row] += static_cast<std::uint32_t>(std::popcount(here ^ piece(row - 1, column)));
      for (Word changes = here ^ (here << 1U | carry); changes != 0; changes &= changes - 1)
        ++across[column + static_cast<std::size_t>(std::countr_zero(changes))];
      carry = here >> 63U;
    }
  }
  return {std::move(across), std::move(down)};
}

/// The distances between edges on both axes: all of them, or every second one from `first` on.
std::vector<int> runs_of(const Edges& edges, std::size_t first, std::size_t step) {
  std::vector<int> runs;
  for (const Cuts* axis : {&edges.across, &edges.down}) {
    for (std::size_t i = first; i + 1 < axis->size(); i += step)
      runs.push_back((*axis)[i + 1] - (*axis)[i]);
  }
  return runs;
}

/// The mean of the runs that are within `slack` pixels of the shortest.
double unit_of(const std::vector<int>& runs, int slack) {
  const int shortest = *std::min_element(runs.begin(), runs.end());
  double sum = 0;
  double count = 0;
  for (const int run : runs) {
    if (run > shortest + slack) continue;
    sum += run;
    ++count;
  }
  return sum / count;
}

/// Cuts an axis into tiles that are by turns `wall` and `path` pixels wide. Gives nothing if an
/// edge lies more than `slack` off that pattern.
std::optional<Cuts> cut(const Cuts& edges, double wall, double path, double slack) {
  Cuts cuts{edges.front()};
  for (std::size_t i = 1; i < edges.size(); ++i) {
    const auto next_width = [&] { return cuts.size() % 2 == 1 ? wall : path; };
    double end = edges[i - 1] + next_width();
    while (end + slack < edges[i] && end + std::min(wall, path) / 2 < edges[i]) {
      cuts.push_back(static_cast<int>(std::lround(end)));
      end += next_width();
    }
    if (std::abs(end - edges[i]) > slack) return std::nullopt;
    cuts.push_back(edges[i]);
  }
  return cuts;
}

std::optional<Tiling> tile_with(const Edges& edges, double wall, double path, int slack) {
  auto across = cut(edges.across, wall, path, 1.4 * slack + 0.01);
  auto down = cut(edges.down, wall, path, 1.4 * slack + 0.01);
  if (!across || !down) return std::nullopt;
  return Tiling{std::move(*across), std::move(*down), {}};
}

/// Whether an axis has several paths of one width between walls of one width.
bool alternates(const Cuts& edges, int slack) {
  const auto alike = [&](std::size_t first) {
    const std::vector<int> runs = runs_of({edges, {}}, first, 2);
    const auto [shortest, longest] = std::minmax_element(runs.begin(), runs.end());
    return *longest - *shortest <= std::min(slack, *shortest - 1);
  };
  return edges.size() >= 6 && edges.size() % 2 == 0 && alike(0) && alike(1);
}

/// Where each line of a lattice shows, its cells need not even be square.
std::optional<Tiling> as_whole_lattice(const Edges& edges, int slack) {
  if (!alternates(edges.across, slack) || !alternates(edges.down, slack)) return std::nullopt;
  return Tiling{edges.across, edges.down, {}};
}

std::optional<Tiling> fit_lattice(const Edges& edges, const std::vector<int>& walls,
                                  const std::vector<int>& paths, int slack) {
  // With one path each way, thin walls cannot be told from the border of an empty room.
  if (paths.size() < 3) return std::nullopt;
  const double wall = unit_of(walls, slack);
  const double path = unit_of(paths, slack);
  if (std::abs(path - wall) < 0.6 || (slack > 0 && path < 2 + wall)) return std::nullopt;
  auto tiling = tile_with(edges, wall, path, slack);
  if (!tiling) return std::nullopt;
  // Lines without any edge are believable only between clearly thin walls.
  const bool all_show =
      tiling->across.size() + tiling->down.size() == edges.across.size() + edges.down.size();
  const bool ends_in_walls = tiling->across.size() % 2 == 0 && tiling->down.size() % 2 == 0;
  return ends_in_walls && (all_show || (wall >= 1.5 && path >= 2 * wall)) ? tiling : std::nullopt;
}

std::optional<Tiling> as_lattice(const Edges& edges, int slack) {
  const std::vector<int> walls = runs_of(edges, 0, 2);
  if (auto tiling = fit_lattice(edges, walls, runs_of(edges, 1, 2), slack)) return tiling;
  // A wall that shows only one side upsets the turns. Then the outer wall sets the thickness.
  std::vector<int> paths = runs_of(edges, 0, 1);
  std::erase_if(paths, [&walls](int run) { return run <= 2 * walls[0]; });
  return fit_lattice(edges, {walls[0]}, paths, slack);
}

std::optional<Tiling> as_squares(const Edges& edges, int slack) {
  const std::vector<int> runs = runs_of(edges, 0, 1);
  const double side = slack == 0 ? std::reduce(runs.begin(), runs.end(), 0,
                                               [](int a, int b) { return std::gcd(a, b); })
                                 : unit_of(runs, slack);
  return side < 2 + 1.4 * slack ? std::nullopt : tile_with(edges, side, side, slack);
}

/// Whether nearly every pixel is as dark or light as the middle of its tile.
bool explains(const Tiling& tiling, const Ink& ink) {
  std::size_t wrong = 0;
  std::size_t dark = 0;
  for (int row = tiling.down.front(); row < tiling.down.back(); ++row) {
    const int centre_row = middle_of(tiling.down, tile_at(tiling.down, row));
    for (int tile = 0; tile + 1 < std::ssize(tiling.across); ++tile) {
      const bool wall = ink.is_dark({centre_row, middle_of(tiling.across, tile)});
      const auto index = static_cast<std::size_t>(tile);
      for (int column = tiling.across[index]; column < tiling.across[index + 1]; ++column) {
        dark += ink.is_dark({row, column}) ? 1U : 0U;
        wrong += ink.is_dark({row, column}) != wall ? 1U : 0U;
      }
    }
  }
  return 5 * wrong < dark;
}

/// A picture that was resized by a fraction has tiles that differ by a pixel, or two if smoothed.
std::optional<Tiling> regular_tiling(const Edges& edges, int most_slack) {
  if (edges.across.size() < 2 || edges.down.size() < 2) return std::nullopt;
  std::optional<Tiling> finer;
  for (int slack = 0; slack <= most_slack; ++slack) {
    for (const auto attempt : {as_whole_lattice, as_lattice}) {
      if (auto tiling = attempt(edges, slack)) return tiling;
    }
    // Rough squares fit thin walls too, so they serve only if no lattice does.
    if (!finer) finer = as_squares(edges, slack);
    if (finer && slack == 0) break;
  }
  return finer;
}

std::string describe(const Tiling& tiling) {
  const Cuts& cuts = tiling.across;
  const int first = cuts[1] - cuts[0];
  const int second = cuts.size() > 2 ? cuts[2] - cuts[1] : first;
  if (std::abs(first - second) > 1)
    return concat("walls are ", counted(static_cast<std::size_t>(first), "pixel"),
                  " thick and paths ", second, " wide, and each is one tile");
  return concat("each tile is ", first == second ? "" : "about ",
                counted(static_cast<std::size_t>(first), "pixel"), " wide");
}

}  // namespace

Tiling find_tiling(const Ink& ink) {
  const auto [across, down] = edge_strengths(ink);
  const Edges edges{edges_from(across, 0), edges_from(down, 0)};
  if (edges.across.empty())
    throw NotCleanError("the picture has no dark walls", "walls must be dark and paths light");

  std::optional<Tiling> tiling;
  // In a smoothed picture, take the coarsest grid that accounts for what is there.
  for (std::ptrdiff_t radius = 8; radius > 0 && ink.soft; radius /= 2) {
    auto found = regular_tiling({edges_from(across, radius), edges_from(down, radius)}, 2);
    if (found && (!tiling || found->across.size() < tiling->across.size()) && explains(*found, ink))
      tiling = std::move(found);
  }
  if (!tiling) tiling = regular_tiling(edges, 1);
  const bool regular = tiling.has_value();
  if (!regular) tiling = tile_with(edges, 1, 1, 0);
  tiling->regular = regular;

  const Size used{edges.across.back() - edges.across.front(),
                  edges.down.back() - edges.down.front()};
  if (used != ink.size) tiling->notes.emplace_back("left out the margin around the walls");
  if (regular && std::ssize(tiling->across) <= used.width)
    tiling->notes.push_back(describe(*tiling));
  const bool wide_tiles =
      tiling->across.size() + tiling->down.size() > 2 * (edges.across.size() + edges.down.size());
  if (!regular && (ink.soft || wide_tiles))
    tiling->notes.emplace_back("found no regular grid, so each pixel is a tile");
  return *tiling;
}

}  // namespace maze::detail
