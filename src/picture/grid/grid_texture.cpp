#include "picture/grid/grid_texture.hpp"

#include <algorithm>

namespace maze::detail {
namespace {

/// This many rows and as many columns give each share to within a few per cent.
constexpr int sampled_lines = 40;
/// Corridors that are drawn, and not tiles, are at least this many pixels wide.
constexpr int narrowest_drawn_corridor = 4;

int median_of(const std::vector<int>& sorted) {
  return sorted.empty() ? 0 : sorted[sorted.size() / 2];
}

double share_between(const std::vector<int>& sorted, double least, double most) {
  const auto count =
      std::ranges::upper_bound(sorted, most) - std::ranges::lower_bound(sorted, least);
  return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(sorted.size(), 1));
}

/// A line is crossed at its thickness, or at up to 1.4 times that where it slants. In drawings,
/// over 0.6 of the runs are like that, and in caves under 0.45.
bool are_lines(const std::vector<int>& runs, const std::vector<int>& spaces) {
  const int usual = median_of(runs);
  return median_of(spaces) >= std::max(1.0 * narrowest_drawn_corridor, 0.8 * usual) &&
         share_between(runs, usual / 1.5 - 0.5, 1.5 * usual + 0.5) >= 0.55;
}

/// The share of open tiles in the ring that lies this far in from the border.
double open_share_of_ring(const Grid& grid, int depth) {
  const int bottom = grid.rows() - 1 - depth;
  const int right = grid.columns() - 1 - depth;
  double open = 0;
  const auto count = [&](int row, int column) {
    open += grid.is_open(Position{row, column}) ? 1 : 0;
  };
  for (int column = depth; column < right; ++column) {
    count(depth, column);
    count(bottom, column + 1);
  }
  for (int row = depth; row < bottom; ++row) {
    count(row + 1, depth);
    count(row, right);
  }
  return open / std::max(1, 2 * (bottom + right - 2 * depth));
}

/// The length of the run of open tiles through one of them, up to a length that is plainly a room.
int open_run_through(const Grid& grid, Position tile, Direction way) {
  constexpr int longest = 64;
  int length = 1;
  for (const Direction each : {way, opposite(way)}) {
    for (Position at = tile + each; grid.is_open(at) && length < longest; at += each) ++length;
  }
  return length;
}

}  // namespace

GridTexture::GridTexture(const Grid& grid) : grid_(grid) {
  // The steps are odd, to meet both kinds of line of a lattice.
  for (int row = 0; row < grid.rows(); row += (grid.rows() / sampled_lines) | 1)
    add_line({row, 0}, Direction::east, Direction::south);
  for (int column = 0; column < grid.columns(); column += (grid.columns() / sampled_lines) | 1)
    add_line({0, column}, Direction::south, Direction::east);
  for (auto* lengths : {&wall_runs_, &open_runs_, &open_widths_}) std::ranges::sort(*lengths);
}

void GridTexture::add_line(Position first, Direction along, Direction aside) {
  // A long line has more runs than a sample needs.
  constexpr int most_runs = 200;
  Position at = first;
  for (int run = 0; run < most_runs && grid_.contains(at); ++run) {
    const bool open = grid_.is_open(at);
    const Position begin = at;
    int length = 0;
    for (; grid_.contains(at) && grid_.is_open(at) == open; at += along) ++length;
    (open ? open_runs_ : wall_runs_).push_back(length);
    if (grid_.contains(at)) {
      ++edges_;
      const bool goes_on =
          grid_.is_open(at + aside) != open && grid_.is_open(at + aside + opposite(along)) == open;
      shifted_edges_ += goes_on ? 0 : 1;
    }
    if (!open) continue;
    open_tiles_ += length;
    for (Position tile = begin; tile != at; tile += along)
      open_widths_.push_back(std::min(length, open_run_through(grid_, tile, aside)));
    shut_in_ += length == 1 && open_run_through(grid_, begin, aside) == 1 ? 1 : 0;
  }
}

// Random noise shuts in a sixteenth of its open tiles.
bool GridTexture::is_dithered() const { return shut_in_ > 0.3 * open_tiles_; }

bool GridTexture::has_dark_lines() const { return are_lines(wall_runs_, open_runs_); }

bool GridTexture::has_light_lines() const { return are_lines(open_runs_, wall_runs_); }

// An upright edge shifts only at its end, and those of a circle or a hexagon do so half of the
// time. A curved maze of a few rings needs about 64 pixels.
bool GridTexture::is_curved() const {
  return shifted_edges_ > 0.35 * edges_ && std::min(grid_.rows(), grid_.columns()) > 64;
}

// Where lines meet or slant they are wider, but not twice as wide. A bold caption is, and is small.
bool GridTexture::has_rooms() const {
  const double passage = has_light_lines() ? 2 * median_of(open_runs_) : 2;
  return share_between(open_widths_, 0, passage) < 0.85;
}

// Gaps take less than a quarter of an outer wall, and the walls of a maze meet it more often than
// at every tenth tile. A dark page round light walls leaves a clear ring, just as a frame does.
bool has_outer_wall(const Grid& grid) {
  const double border = open_share_of_ring(grid, 0);
  if (border > 0) return border < 0.25;
  for (int depth = 1; 2 * depth < std::min(grid.rows(), grid.columns()); ++depth) {
    if (const double ring = open_share_of_ring(grid, depth); ring > 0) return ring < 0.9;
  }
  return false;
}

}  // namespace maze::detail
