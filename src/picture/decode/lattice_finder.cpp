#include "picture/decode/lattice_finder.hpp"

#include <cmath>
#include <numeric>

namespace maze::detail {
namespace {

/// The dark runs that the lines of pixels along one axis pass through.
struct Crossings {
  struct Run {
    int begin;
    int end;
  };
  int length = 0;             ///< Of the axis
  std::vector<int> openings;  ///< Where each line leaves the first wall
  std::vector<int> closings;  ///< Where each line meets the last wall
  std::vector<Run> inner;
};

Crossings crossings_of(int lines, int length, const auto& is_dark) {
  Crossings crossings{length, {}, {}, {}};
  std::vector<Crossings::Run> runs;
  for (int line = 0; line < lines; ++line) {
    runs.clear();
    for (int at = 0; at < length; ++at) {
      if (!is_dark(line, at)) continue;
      if (runs.empty() || runs.back().end != at) runs.push_back({at, at});
      ++runs.back().end;
    }
    if (runs.size() < 2) continue;
    crossings.openings.push_back(runs.front().end);
    crossings.closings.push_back(runs.back().begin);
    crossings.inner.insert(crossings.inner.end(), runs.begin() + 1, runs.end() - 1);
  }
  return crossings;
}

int ranked(std::vector<int> numbers, double share) {
  const auto at = numbers.begin() + std::lround(share * static_cast<double>(numbers.size() - 1));
  std::nth_element(numbers.begin(), at, numbers.end());
  return *at;
}

/// Where the middles of the inner walls heap up, in order.
std::vector<double> heaps_of(const Crossings& crossings, int wall, double corridor) {
  std::vector<double> middles;
  for (const auto [begin, end] : crossings.inner) {
    if (end - begin <= 1.8 * wall + 1) middles.push_back((begin + end) / 2.0);
  }
  std::sort(middles.begin(), middles.end());
  const double reach = 0.25 * (corridor + wall);
  const auto around = [&](double at, double distance) {
    return std::ranges::subrange(std::ranges::lower_bound(middles, at - distance),
                                 std::ranges::upper_bound(middles, at + distance));
  };
  std::vector<std::size_t> heights;
  heights.reserve(static_cast<std::size_t>(crossings.length));
  for (int at = 0; at < crossings.length; ++at) heights.push_back(around(at, reach / 2).size());

  std::vector<double> heaps;
  const auto apart = std::lround(2.4 * reach);
  for (std::ptrdiff_t at = 0; at < std::ssize(heights); ++at) {
    const auto here = heights.begin() + at;
    const auto highest = std::max_element(here - std::min(apart, at),
                                          here + std::min(apart + 1, std::ssize(heights) - at));
    if (highest != here || static_cast<double>(*here) < 0.4 * corridor) continue;
    const auto heap = around(static_cast<double>(at), reach);
    heaps.push_back(heap[std::ssize(heap) / 2]);
  }
  return heaps;
}

/// The same lines with those put in that have no wall; nothing unless they are evenly spaced.
std::optional<std::vector<double>> evenly_filled(const std::vector<double>& lines) {
  std::vector<double> steps(lines.size());
  std::adjacent_difference(lines.begin(), lines.end(), steps.begin());
  steps.erase(steps.begin());
  const double shortest = *std::min_element(steps.begin(), steps.end());
  if (shortest < 3) return std::nullopt;
  std::erase_if(steps, [shortest](double step) { return step > 1.6 * shortest; });
  const double pitch = std::reduce(steps.begin(), steps.end()) / static_cast<double>(steps.size());

  std::vector<double> all{lines.front()};
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const double cells = (lines[i] - lines[i - 1]) / pitch;
    const long count = std::lround(cells);
    if (std::abs(cells - std::round(cells)) > 0.22) return std::nullopt;
    for (long cell = 1; cell <= count; ++cell)
      all.push_back(
          std::lerp(lines[i - 1], lines[i], static_cast<double>(cell) / std::round(cells)));
  }
  return all;
}

std::optional<Cuts> ragged_cuts(const Crossings& crossings, double corridor) {
  if (crossings.inner.empty()) return std::nullopt;
  std::vector<int> widths;
  widths.reserve(crossings.inner.size());
  for (const auto [begin, end] : crossings.inner) widths.push_back(end - begin);
  const int wall = ranked(widths, 0.4);
  // The outer wall may be thicker than the others, so the lattice is laid from its inner side.
  const int opening = ranked(crossings.openings, 0.3);
  const int closing = ranked(crossings.closings, 0.7);
  std::vector<double> lines = heaps_of(crossings, wall, corridor);
  std::erase_if(lines, [&](double line) {
    return line < opening + corridor / 3 || line > closing - corridor / 3;
  });
  lines.insert(lines.begin(), opening - wall / 2.0);
  lines.push_back(closing + wall / 2.0);
  const auto all = evenly_filled(lines);
  if (!all || all->size() < 3) return std::nullopt;

  Cuts cuts;
  for (const double line : *all) {
    cuts.push_back(static_cast<int>(std::lround(line - wall / 2.0)));
    cuts.push_back(cuts.back() + wall);
  }
  cuts.front() = 0;
  cuts.back() = crossings.length;
  const bool rising =
      std::adjacent_find(cuts.begin(), cuts.end(), std::greater_equal()) == cuts.end();
  return rising ? std::optional{cuts} : std::nullopt;
}

}  // namespace

std::optional<Tiling> find_ragged_lattice(const Ink& ink, double corridor) {
  const auto [width, height] = ink.size;
  auto across = ragged_cuts(crossings_of(height, width,
                                         [&](int row, int column) {
                                           return ink.is_dark({row, column});
                                         }),
                            corridor);
  if (!across) return std::nullopt;
  auto down = ragged_cuts(crossings_of(width, height,
                                       [&](int column, int row) {
                                         return ink.is_dark({row, column});
                                       }),
                          corridor);
  if (!down) return std::nullopt;
  return Tiling{std::move(*across), std::move(*down), {}};
}

}  // namespace maze::detail
