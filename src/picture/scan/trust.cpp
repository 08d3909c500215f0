#include "picture/scan/trust.hpp"

#include <opencv2/imgproc.hpp>

#include "search/tile_words.hpp"

namespace maze::detail::scan {
namespace {

constexpr int least_real_tile = 4;  // pixels; any drawing that was doubled has tiles of 2
constexpr std::size_t most_plain_marks = 16;

/// Of the open tiles, the shares that have no open neighbour and that have four, in a sample of
/// rows.
struct Openness {
  double shut_in = 0;
  double in_the_open = 0;

  explicit Openness(const Grid& grid) {
    double open = 1;
    const int step = grid.rows() / 400 * 2 + 1;  // odd, to meet both kinds of row of a lattice
    for (int row = 1; row + 1 < grid.rows(); row += step) {
      for (int column = 1; column + 1 < grid.columns(); column += 64) {
        const auto at = [&](int down, int right) {
          return tiles_from(grid, {row + down, column + right});
        };
        open += std::popcount(at(0, 0));
        shut_in += std::popcount(at(0, 0) & ~(at(-1, 0) | at(1, 0) | at(0, -1) | at(0, 1)));
        in_the_open += std::popcount(at(0, 0) & at(-1, 0) & at(1, 0) & at(0, -1) & at(0, 1) &
                                     at(1, 1) & at(-1, -1));
      }
    }
    shut_in /= open;
    in_the_open /= open;
  }
};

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

/// A frame leaves a clear ring round the maze, and so does a dark page round light walls.
bool has_outer_wall(const Grid& grid) {
  const double border = open_share_of_ring(grid, 0);
  if (border > 0) return border < 0.25;
  for (int depth = 1; 2 * depth < std::min(grid.rows(), grid.columns()); ++depth) {
    if (const double ring = open_share_of_ring(grid, depth); ring > 0) return ring < 0.9;
  }
  return false;
}

int width_of(const Cuts& cuts, int tile) {
  return cuts[static_cast<std::size_t>(tile) + 1] - cuts[static_cast<std::size_t>(tile)];
}

int widest_of(const Cuts& cuts) {
  return std::max(width_of(cuts, 0), cuts.size() > 2 ? width_of(cuts, 1) : 0);
}

/// A green or red wall would be taken for marks: many, wide, or on the lines between the cells.
bool has_plain_marks(const CleanReading& reading) {
  const Grid& grid = reading.picture.grid;
  const auto is_plain = [&](Place mark) {
    const Position at = grid.position(mark);
    const auto is_thin = [](const Cuts& cuts, int tile) {
      return tile > 0 && tile + 2 < std::ssize(cuts) && 2 * width_of(cuts, tile) < widest_of(cuts);
    };
    return !is_thin(reading.tiling.across, at.column) && !is_thin(reading.tiling.down, at.row);
  };
  const auto& [starts, goals] = grid.ends();
  return !reading.wide_marks && starts.size() + goals.size() <= most_plain_marks &&
         std::ranges::all_of(starts, is_plain) && std::ranges::all_of(goals, is_plain);
}

}  // namespace

Trust trust_in(const CleanReading& reading) {
  if (reading.stated) return Trust::certain;
  const Grid& grid = reading.picture.grid;
  const Openness openness(grid);
  const bool narrow = openness.in_the_open < 0.1 && (reading.tiling.regular || !reading.soft);
  const bool coarse = reading.tiling.regular && widest_of(reading.tiling.across) >= least_real_tile;
  const bool marked =
      !grid.ends().starts.empty() && !grid.ends().goals.empty() && has_plain_marks(reading);
  // Marks of a pixel or so say that pixels are meant as tiles.
  const bool is_maze_like = narrow || coarse || (marked && !reading.soft);
  if (openness.shut_in > 0.3 || !is_maze_like) return Trust::none;
  // Smooth shapes fit some grid by chance, so there it takes a walled maze or both marks.
  if (reading.soft && !marked && !(narrow && has_outer_wall(grid))) return Trust::none;
  const bool plain = !reading.soft && has_outer_wall(grid) && has_plain_marks(reading);
  return plain && (narrow || coarse) ? Trust::certain : Trust::likely;
}

bool agree(const CleanReading& reading, const Sheet& sheet) {
  const Grid& grid = reading.picture.grid;
  // Open tiles in a bay of the outer wall are harmless only if no gap leads out to them.
  const Outline& outline = sheet.outline;
  const Mask region =
      outline.gaps.empty() ? filled(hull_of(outline.walls), outline.walls.size()) : outline.inside;
  const Mask maze = grown(region, 0.5 * sheet.survey.corridor);
  const Mask walls =
      sheet.doubtful_walls.empty() ? outline.walls : Mask(outline.walls | sheet.doubtful_walls);
  for (Place tile = 0; tile < grid.place_count(); ++tile) {
    if (!grid.is_open(tile)) continue;
    const Position at = grid.position(tile);
    const cv::Point centre = sheet.on_sheet(
        {middle_of(reading.tiling.across, at.column), middle_of(reading.tiling.down, at.row)});
    if (nearest_in(walls, centre, 0) || !nearest_in(maze, centre, 0)) return false;
  }
  // To the quick reading, a blue mark is as dark as a wall.
  const auto is_on_open_tile = [&](const Mark& mark) {
    const auto [x, y] = sheet.in_picture(mark.centre);
    return !nearest_in(sheet.outline.floor, mark.centre, 0) ||
           grid.is_open(
               Position{tile_at(reading.tiling.down, y), tile_at(reading.tiling.across, x)});
  };
  return sheet.polarity == Polarity::dark_walls &&
         std::ranges::all_of(sheet.marks, is_on_open_tile);
}

}  // namespace maze::detail::scan
