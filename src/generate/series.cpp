// Generates a series of mazes in which none repeats.
#include "maze/diagnostic.hpp"
#include "maze/generate.hpp"
#include "maze/random.hpp"
#include "maze/text.hpp"

namespace maze {
namespace {

std::uint64_t fingerprint(const Layout& layout) {
  std::uint64_t hash = layout.place_count();
  const auto mix = [&hash](std::uint64_t value) { hash = Random(hash ^ value).next(); };
  if (const Grid* grid = layout.grid()) {
    for (const std::uint64_t word : grid->words()) mix(word);
  } else {
    for (Place room = 0; room < layout.place_count(); ++room) {
      for (const Direction direction : layout.directions()) mix(layout.neighbour(room, direction));
      mix(layout.jump(room));
    }
  }
  return hash;
}

}  // namespace

Generated Series::next(GenerateOptions options) {
  const std::uint64_t seed = options.seed;
  // Repeats become likelier as a small kind of maze is used up, so the tries grow with the count.
  for (std::size_t tries = 0; tries < 200 + 20 * std::min<std::size_t>(seen_.size(), 1000);
       ++tries) {
    options.seed = drawn_ == 0 ? seed : Random(seed, drawn_).next();
    ++drawn_;
    Generated maze = generate(options);
    if (seen_.insert(fingerprint(maze.layout)).second) return maze;
  }
  throw Error("found only " + counted(seen_.size(), "different maze") + " of this kind",
              "ask for a larger size, or fewer mazes", {"size", "count"});
}

}  // namespace maze
