#include "picture/grid/clean_reading.hpp"

#include <cmath>

#include "formats/common/border_gaps.hpp"
#include "maze/plan.hpp"
#include "maze/text.hpp"
#include "picture/grid/grid_texture.hpp"
#include "picture/grid/lattice_edge.hpp"
#include "picture/grid/marked_tiles.hpp"
#include "picture/grid/tile_reader.hpp"

namespace maze::detail {
namespace {

/// Any drawing that was doubled or tripled has square tiles, so smaller ones prove nothing.
constexpr int smallest_real_tile = 4;
/// More marks than this are likelier to be green or red walls, or a route.
constexpr std::size_t most_plain_marks = 16;

void require_readable(std::string_view grid_text) {
  if (!is_unreadable(grid_text)) return;
  throw Error(grid_text == rooms_chunk_text
                  ? "this is a picture of rooms, whose names, jumps and one-way passages cannot be "
                    "read back"
                  : "this is a picture of a weave, whose crossings cannot be read back",
              "use the file or the ID that it was drawn from");
}

/// The tiling that `Projection::grid_text` states, at the size that the picture now has. Edges
/// alone could not tell an open outer row from the margin.
std::optional<Tiling> stated_tiling(std::string_view grid_text, Size size) {
  std::vector<int> numbers;
  for (const std::string_view word : words_of(grid_text))
    numbers.push_back(parse_number<int>(word).value_or(-1));
  if (numbers.size() != 8) return std::nullopt;
  const double wall = numbers[4];
  const double path = numbers[5];
  const Size drawn{numbers[6], numbers[7]};
  if (std::min({wall, path}) < 1 || std::min(drawn.width, drawn.height) < 1) return std::nullopt;
  const auto cuts = [&](int count, int first, int length, int drawn_length) {
    const double scale = 1.0 * length / drawn_length;
    // Rounding may put a tile of a pixel or two in the wrong place, and it would still look right.
    const bool too_fine = scale != std::round(scale) && scale * path < smallest_real_tile - 1;
    if (count < 1 || count > length || first < 0 || too_fine) return Cuts();
    Cuts all;
    for (int tile = 0; tile <= count; ++tile) {
      const int cells = tile / 2;
      const double at = scale * (first + cells * (wall + path) + tile % 2 * wall);
      if (at > length + 0.4) return Cuts();
      // A wall that has become thinner than a pixel keeps one.
      all.push_back(std::max(static_cast<int>(std::lround(at)), tile > 0 ? all.back() + 1 : 0));
    }
    return all.back() <= length ? all : Cuts();
  };
  Tiling tiling{cuts(numbers[0], numbers[2], size.width, drawn.width),
                cuts(numbers[1], numbers[3], size.height, drawn.height), wall < path};
  const bool has_cells = numbers[0] > 1 && numbers[1] > 1;
  if (tiling.across.empty() || tiling.down.empty() || (tiling.thin_walls && !has_cells))
    return std::nullopt;
  return tiling;
}

/// On a board of squares with a line ruled between every two, the lines are no walls. Dark lines
/// are the even tiles of a lattice, and light ones the odd tiles.
std::optional<CleanReading> without_ruling(const Grid& grid, const Tiling& tiling) {
  const bool light_lines = width_of(tiling.across, 0) >= 4 * width_of(tiling.across, 1);
  if (!light_lines && !tiling.thin_walls) return std::nullopt;
  const int first = light_lines ? 0 : 1;
  Bits open;
  std::size_t open_count = 0;
  for (Place tile = 0; tile < grid.place_count(); ++tile) {
    const auto [row, column] = grid.position(tile);
    if (row % 2 == first && column % 2 == first) {
      open.push_back(grid.is_open(tile));
      open_count += grid.is_open(tile) ? 1U : 0U;
    } else if (grid.is_open(tile) != light_lines) {
      return std::nullopt;
    }
  }
  if (open_count == 0 || open_count == open.size()) return std::nullopt;
  const auto squares = [first](const Cuts& cuts) {
    Cuts fewer{cuts.front()};
    for (int line = first + 1; line + 2 < std::ssize(cuts); line += 2)
      fewer.push_back(middle_of(cuts, line));
    fewer.push_back(cuts.back());
    return fewer;
  };
  Tiling board{squares(tiling.across), squares(tiling.down)};
  return CleanReading{Grid(board.size(), std::move(open).take()), std::move(board)};
}

std::string description_of(const Tiling& tiling, Size picture) {
  const int first = width_of(tiling.across, 0);
  const int second = width_of(tiling.across, 1);
  const std::string pixels = counted(static_cast<std::size_t>(first), "pixel");
  std::vector<std::string> parts;
  if (tiling.extent() != picture) parts.emplace_back("left out the margin around the walls");
  if (std::abs(first - second) > 1) {
    parts.push_back(
        concat("walls are ", pixels, " thick and paths ", second, " wide, and each is one tile"));
  } else if (!tiling.is_per_pixel()) {
    parts.push_back(concat("each tile is ", first == second ? "" : "about ", pixels, " wide"));
  }
  return listed(parts, "; ");
}

/// Tries the readings of one picture.
class CleanReader {
 public:
  explicit CleanReader(Ink ink) : ink_(std::move(ink)) {
    if (ink_.faint.empty() || ink_.dark.empty()) return;
    const WallMeasures walls = measure_walls(ink_.dark);
    blur_ = 1 + static_cast<int>(static_cast<double>(ink_.faint.count()) / walls.outline);
    // Where some walls are solid and thicker than this, scaling cannot have left others faint.
    may_have_hairlines_ = walls.thickness < 2;
  }

  /// A stated grid is only a guess too, since editors keep the text when they change the pixels.
  [[nodiscard]] std::optional<CleanReading> read_stated(const Tiling& tiling) const {
    const int path = width_of(tiling.across, 1);
    // Our flat pictures fill whole tiles with marks and routes, and heat covers all the floor.
    const bool tinted = (path < smallest_real_tile && ink_.faint.empty()) ||
                        4 * ink_.light_colour.count() > ink_.dark.count();
    // Once a picture is resized, its edges lie up to a pixel from where they are worked out to be.
    const int blur = std::max(blur_, path < smallest_real_tile ? 0 : 1);
    for (const bool hairlines : {false, true}) {
      if (hairlines && (!may_have_hairlines_ || !tiling.thin_walls)) break;
      const auto grid =
          read_tiles(hairlines ? ink_.dark + ink_.faint : ink_.dark, tiling, clean_tolerance(blur));
      if (!grid || (tiling.thin_walls && !lattice_cells(*grid)) ||
          inspect_floor(ink_, tiling, *grid, blur, tinted) != Floor::clear)
        continue;
      CleanReading reading{*grid, tiling, Trust::certain, true};
      reading.grid = grid->with_ends(
          {marked_tiles(ink_.green, reading).tiles, marked_tiles(ink_.red, reading).tiles});
      return reading;
    }
    return std::nullopt;
  }

  /// The walls are first taken to be the dark pixels, so that a coloured route is none of them;
  /// then the dark colours as well; and last the faint pixels, which is all that scaling leaves of
  /// some.
  [[nodiscard]] std::optional<CleanReading> read() const {
    if (ink_.dark.empty()) return std::nullopt;
    const bool smoothed = !ink_.faint.empty() || !ink_.few_tones;
    std::vector<Tiling> tilings = upright_tilings(ink_.dark, smoothed);
    if (auto reading = first_that_fits(ink_.dark, tilings, Walls::dark)) return reading;
    if (!ink_.dark_colour.empty()) {
      const PixelSet walls = ink_.dark + ink_.dark_colour;
      tilings = upright_tilings(walls, smoothed);
      if (auto reading = first_that_fits(walls, tilings, Walls::coloured)) return reading;
    }
    if (!ink_.faint.empty()) {
      const PixelSet walls = ink_.dark + ink_.faint;
      if (auto reading = first_that_fits(walls, upright_tilings(walls, true), Walls::faint))
        return reading;
    }
    return read_pixels(std::move(tilings.back()));
  }

  [[nodiscard]] std::optional<CleanReading> with_exactness(
      std::optional<CleanReading> reading) const {
    if (!reading) return reading;
    reading->is_sharp = ink_.faint.empty();
    // Without an outer wall, the cells of a lattice may go on beyond its last lines.
    const bool is_plain =
        reading->stated ||
        (reading->tiling.thin_walls
             ? reading->trust == Trust::certain && has_even_lines(*reading)
             : reading->trust == Trust::certain || (reading->trust == Trust::likely &&
                                                    !GridTexture(reading->grid).has_dark_lines()));
    reading->has_only_walls = is_plain;
    return reading;
  }

 private:
  enum class Walls : std::uint8_t { dark, coloured, faint };

  /// Whether the walls have as much ink as their tiles hold. A thinner line is a drawn answer.
  [[nodiscard]] bool has_even_lines(const CleanReading& reading) const {
    for (const Cuts* cuts : {&reading.tiling.across, &reading.tiling.down}) {
      for (int line = 4; line + 2 < std::ssize(*cuts); line += 2) {
        if (std::abs(width_of(*cuts, line) - width_of(*cuts, 2)) > (ink_.faint.empty() ? 0 : 1))
          return false;
      }
    }
    constexpr double least_ink = 0.93;  // posts may be missing or rounded
    double pixels = 0;
    for (Place tile = 0; tile < reading.grid.place_count(); ++tile) {
      const auto [row, column] = reading.grid.position(tile);
      if (!reading.grid.is_open(tile))
        pixels +=
            1.0 * width_of(reading.tiling.down, row) * width_of(reading.tiling.across, column);
    }
    return static_cast<double>(2 * ink_.dark.count() + ink_.faint.count()) / 2 > least_ink * pixels;
  }

  [[nodiscard]] std::optional<CleanReading> first_that_fits(const PixelSet& walls,
                                                            const std::vector<Tiling>& tilings,
                                                            Walls kind) const {
    // The faint pixels are the blur, so with them the walls have none.
    const int blur = kind == Walls::faint ? 1 : blur_;
    for (const Tiling& tiling : tilings) {
      if (tiling.is_per_pixel()) break;
      if (kind == Walls::faint && !tiling.thin_walls) continue;
      const auto grid = read_tiles(walls, tiling, clean_tolerance(blur));
      if (const auto wider = grid ? out_to_marks(*grid, tiling, ink_) : std::nullopt)
        return first_that_fits(walls, {*wider}, kind);
      const Floor floor = grid ? inspect_floor(ink_, tiling, *grid, blur, false) : Floor::blocked;
      if (floor == Floor::blocked) continue;
      if (auto board = without_ruling(*grid, tiling))
        return kind == Walls::coloured ? std::nullopt : checked_board(std::move(*board));
      if (kind == Walls::faint && (!may_have_hairlines_ || !lattice_cells(*grid))) continue;
      return judged({*grid, tiling}, floor == Floor::clear && kind != Walls::coloured);
    }
    return std::nullopt;
  }

  /// A map with a pixel to a tile has no smoothed edges, though it may have ground of other tones.
  [[nodiscard]] std::optional<CleanReading> read_pixels(Tiling tiling) const {
    const PixelSet walls = ink_.dark + ink_.dark_colour;
    if (!ink_.faint.empty() &&
        (!ink_.few_tones || 2 * ink_.faint.count_touching(walls) > ink_.faint.count()))
      return std::nullopt;
    const Grid grid = *read_tiles(walls, tiling, {});
    return judged({grid, std::move(tiling)}, ink_.faint.empty() && ink_.dark_colour.empty());
  }

  /// The colours of a board mean many things, so only a single green or red square is an end.
  [[nodiscard]] std::optional<CleanReading> checked_board(CleanReading board) const {
    for (Place tile = 0; tile < board.grid.place_count(); ++tile) {
      const Position centre = board.tiling.centre(board.grid.position(tile));
      if (!board.grid.is_open(tile) && !ink_.dark.contains(centre)) return std::nullopt;
    }
    Ends ends;
    for (const auto& [colour, tiles] :
         {std::pair{&ink_.green, &ends.starts}, {&ink_.red, &ends.goals}}) {
      const MarkedTiles marked = marked_tiles(*colour, board);
      // A second square may show a walker or a state. Any more may be obstacles.
      if (marked.wide || marked.outside || marked.tiles.size() > 2) return std::nullopt;
      if (marked.tiles.size() == 1) *tiles = marked.tiles;
    }
    board.grid = board.grid.with_ends(std::move(ends));
    // The light squares all round may as well be the walls.
    if (std::ranges::all_of(border_of(board.grid.size()),
                            [&](Place tile) { return board.grid.is_open(tile); }) &&
        !board.grid.ends().starts.empty() &&
        10 * ink_.dark.count() > 3 * area(board.tiling.extent()))
      return std::nullopt;
    board.is_ruled_board = true;
    board.trust = Trust::certain;
    board.notes = {concat("read the picture as ", board.grid.size(),
                          " tiles: each square between its ruled lines is one")};
    return board;
  }

  /// Adds the marks, and decides whether the tiles make a maze. `plain` says that every pixel has
  /// only one likely meaning.
  [[nodiscard]] std::optional<CleanReading> judged(CleanReading reading, bool plain) const {
    const Tiling& tiling = reading.tiling;
    const MarkedTiles starts = marked_tiles(ink_.green, reading);
    const MarkedTiles goals = marked_tiles(ink_.red, reading);
    const bool plain_marks =
        !starts.wide && !goals.wide && starts.tiles.size() + goals.tiles.size() <= most_plain_marks;
    // Marks of the size of a tile say that the tiles are meant.
    const bool marked = plain_marks && !starts.tiles.empty() && !goals.tiles.empty();
    const GridTexture texture(reading.grid);
    const int tile = width_of(tiling.across, 1);
    // Light lines between dark cells are a maze with light walls.
    if (texture.is_dithered() || width_of(tiling.across, 0) > 2 * tile + 1) return std::nullopt;

    const bool walled =
        has_outer_wall(reading.grid) && !(tiling.thin_walls && has_bay(reading.grid));
    // A mark outside stands at a gap in the outer wall. Without one, the grid is larger than found.
    if (!walled && (starts.outside || goals.outside) && tiling.is_per_pixel() &&
        tiling.extent() != ink_.dark.size()) {
      return read_pixels(pixel_tiling({}, ink_.dark.size()));
    }
    reading.is_walled = walled;
    reading.has_no_outer_wall = walls_end_at_edge(reading.grid, tiling);
    reading.trust = plain && plain_marks && walled ? Trust::certain : Trust::likely;
    if (!walled && (starts.outside || goals.outside)) reading.trust = Trust::last_resort;
    // A large mark is open floor too, but no room.
    reading.has_rooms =
        !tiling.thin_walls && texture.has_rooms() && (plain_marks || !texture.has_light_lines());
    const bool light_lines = texture.has_light_lines() && !reading.has_rooms;
    if (!tiling.thin_walls && !marked && (light_lines || texture.has_dark_lines())) {
      if (texture.is_curved()) return std::nullopt;
      if (tile < smallest_real_tile || blur_ > 0 || (light_lines && !has_open_edge(reading.grid)))
        reading.trust = Trust::last_resort;
    }
    reading.grid = reading.grid.with_ends({starts.tiles, goals.tiles});
    if (const std::string how = description_of(tiling, ink_.dark.size()); !how.empty())
      reading.notes = {concat("read the picture as ", tiling.size(), " tiles: ", how)};
    return reading;
  }

  Ink ink_;
  int blur_ = 0;  ///< How many pixels from an edge its smoothing reaches
  bool may_have_hairlines_ = false;
};

}  // namespace

std::optional<CleanReading> read_clean(const PixelSource& pixels, std::string_view grid_text) {
  require_readable(grid_text);
  if (const auto tiling = stated_tiling(grid_text, pixels.size)) {
    const CleanReader reader(sort_own_pixels(pixels));
    if (auto reading = reader.read_stated(*tiling)) return reader.with_exactness(reading);
  }
  const CleanReader reader(sort_pixels(pixels));
  return reader.with_exactness(reader.read());
}

}  // namespace maze::detail
