#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "maze/generate.hpp"
#include "maze/pairs.hpp"

namespace maze::bench {

/// The work to time. It returns a checksum, such as the sum of the routes' lengths.
using Work = std::function<std::size_t()>;

/// Registers a benchmark named `job/runner`. `prepare` is not timed. All the runners of a job must
/// give the same checksum. The time is divided by `repeats`, the number of times that the work is
/// done.
void add(const std::string& job, const std::string& runner, std::function<Work()> prepare,
         std::size_t repeats = 1);

/// A line of the final table: the time or the peak memory of one benchmark over another's.
struct Ratio {
  enum class Wanted : std::uint8_t { at_least, at_most };
  enum class Of : std::uint8_t {
    time,
    memory,
    megabytes_written,  ///< The numerator's checksum, as a size; there is no denominator
    checksum,           ///< The same, as it is
  };

  std::string label;
  std::string numerator;
  std::string denominator;
  double target;
  Wanted wanted = Wanted::at_least;
  Of of = Of::time;
};

void compare(Ratio ratio);

void register_solving();
void register_pathfinding();
void register_reading();
void register_generating();
void register_arena();
void register_growth();
void register_drawing();
void register_pictures();

/// The most that was allocated at once since `reset_heap_peak`. Of what was allocated before that,
/// only `held` bytes count: the maze in the form that is searched.
std::size_t heap_peak();
std::size_t heap_in_use();
std::size_t heap_allocations();
void reset_heap_peak(std::size_t held = 0);

// The mazes are the same in every run.

Grid carved(Algorithm algorithm, int tiles, int loop_thousandths = 0);
/// Walls at random, in squares of `grain` tiles.
Grid field(int tiles, unsigned wall_percent, int grain = 1);
/// Square rooms, with a door at random in most of the walls between them.
Grid rooms(int tiles, int room);
/// Each tile as a square of `factor` tiles.
Grid enlarged(const Grid& grid, int factor);
/// One corridor that winds through the whole square, on no lattice.
Grid serpentine(int tiles);
/// With a wall down the middle.
Grid halved(const Grid& grid);
/// Corner to corner, and then random pairs, all within the region around the centre.
std::vector<PlacePair> connected_pairs(const Grid& grid, std::size_t count);

}  // namespace maze::bench
