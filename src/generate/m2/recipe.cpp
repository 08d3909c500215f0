// Validates an `M2` recipe, and builds its maze.
#include "generate/m2/recipe.hpp"

#include "generate/m2/carve.hpp"
#include "generate/m2/dig.hpp"
#include "maze/diagnostic.hpp"
#include "model/form.hpp"

namespace maze::detail::m2 {
namespace {

/// The cell that is farthest from one as the crow flies. It is always on the outer rim.
Place farthest_from(const Mesh& mesh, const ShapeTiling& tiling, Place from) {
  const ExactPoint origin = exact_centre(tiling, mesh.cells[from]);
  std::pair<std::uint64_t, Place> farthest{0, from};
  for (Place cell = 0; cell < mesh.count(); ++cell) {
    const ExactPoint point = exact_centre(tiling, mesh.cells[cell]);
    const auto right = static_cast<std::uint64_t>(std::abs(point.x - origin.x));
    const auto down = static_cast<std::uint64_t>(std::abs(point.y - origin.y));
    farthest = std::max(farthest, {right * right + down * down, cell});
  }
  return farthest.second;
}

/// From the top of a round maze to its centre, and otherwise across it from the top left.
Ends ends_of(const Mesh& mesh, const Recipe& recipe) {
  const ShapeTiling& tiling = *recipe.tiling;
  if (tiling.ring_length != nullptr)
    return {{mesh.count() - static_cast<Place>(tiling.ring_length(recipe.size.height))}, {0}};
  if (recipe.mask == nullptr) return {{0}, {mesh.count() - 1}};
  const Place one = farthest_from(mesh, tiling, 0);
  const Place other = farthest_from(mesh, tiling, one);
  const ExactPoint a = exact_centre(tiling, mesh.cells[one]);
  const ExactPoint b = exact_centre(tiling, mesh.cells[other]);
  return a.x + a.y < b.x + b.y ? Ends{{one}, {other}} : Ends{{other}, {one}};
}

Error too_small(const Recipe& recipe, std::string_view purpose) {
  return Error(concat(recipe.size, " cells are too few ", purpose), "ask for a larger size",
               {"size"});
}

void validate_dug(const Recipe& recipe) {
  const std::string what = concat("a ", name_of(recipe.algorithm));
  if (recipe.tiling != all_tilings().front() || recipe.mask != nullptr || recipe.weave)
    throw Error(concat(what, " is dug in a plain rectangle of tiles"),
                "choose another algorithm, or have no shape, mask or weave", {"algorithm"});
  if (std::min(recipe.size.width, recipe.size.height) < least_dug_side)
    throw too_small(recipe,
                    concat("for ", what, ", which has at least ", least_dug_side, " a side"));
  if (area(recipe.size) > limits::shaped_cells)
    throw Error(concat(past_limit(limits::shaped_cells, "cell"), " for ", what));
  if (recipe.algorithm == Algorithm::cave && recipe.loops != 0)
    throw Error("a cave has loops of its own, and no dead ends to open", "ask for none", {"loops"});
}

}  // namespace

std::size_t place_count(const Recipe& recipe) {
  if (digs(recipe.algorithm)) return area(lattice_size(recipe.size));
  if (recipe.tiling->ring_length == nullptr) return area(recipe.size);
  std::size_t count = 0;
  for (int ring = 0; ring <= recipe.size.height && count <= limits::shaped_cells; ++ring)
    count += static_cast<std::size_t>(recipe.tiling->ring_length(ring));
  return count;
}

void validate(const Recipe& recipe) {
  if (recipe.loops < 0 || recipe.loops > 1000)
    throw Error("the share of dead ends to open must be from 0 to 1");
  if (digs(recipe.algorithm)) return validate_dug(recipe);
  const ShapeTiling& tiling = *recipe.tiling;
  const auto [shorter, longer] = std::minmax(recipe.size.width, recipe.size.height);
  if (tiling.ring_length != nullptr) {
    if (recipe.mask != nullptr)
      throw Error(concat("a ", tiling.name, " maze takes no mask"),
                  "leave the mask out, or choose another shape");
    if (shorter != longer || shorter < 1)
      throw Error(concat("the size of a ", tiling.name, " maze is one number, its rings"),
                  "write it like this", {"size=12"});
  } else if (shorter < 2) {
    throw too_small(recipe, "for a shape, which has at least two rows and two columns");
  }
  if (recipe.weave && !tiling.weaves)
    throw Error(concat("a ", tiling.name, " maze cannot be woven"), "weave squares",
                {"shape=square"});
  if (place_count(recipe) > limits::shaped_cells)
    throw Error(past_limit(limits::shaped_cells, "cell") + " for a shape");
  // Wilson's walks take time by the square of the longer side.
  if (recipe.algorithm == Algorithm::wilson && longer > 5000)
    throw Error("Wilson's algorithm would take far too long in so long and thin a maze",
                "choose another", {"algorithm"});
  if (recipe.mask != nullptr && !shows(*recipe.mask, tiling, recipe.size))
    throw too_small(recipe, "to show this mask");
}

Layout build(const Recipe& recipe, const Progress& progress) {
  const ShapeTiling& tiling = *recipe.tiling;
  Random random(recipe.seed, 0);
  if (recipe.algorithm == Algorithm::dungeon) return dig_dungeon(recipe.size, recipe.loops, random);
  if (recipe.algorithm == Algorithm::cave) return dig_cave(recipe.size, random, progress);
  Mesh mesh = recipe.mask != nullptr ? masked_mesh(*recipe.mask, tiling, recipe.size)
                                     : Mesh::of(tiling, recipe.size);
  if (mesh.count() < 4) throw too_small(recipe, "to show this mask");
  Ends ends = ends_of(mesh, recipe);
  if (recipe.weave && !add_crossings(mesh, random))
    throw too_small(recipe, "for passages to cross");
  carve(mesh, recipe.algorithm, random, progress);
  add_loops(mesh, recipe.loops, random);
  return std::move(mesh).to_shape(tiling).with_ends(std::move(ends));
}

}  // namespace maze::detail::m2
