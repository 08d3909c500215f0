#include <map>

#include "maze/image.hpp"
#include "maze/text.hpp"
#include "picture/decode/clean_reading.hpp"

namespace maze {

using namespace detail;

namespace {

/// In our own pictures only walls are this dark; routes and heat are lighter.
constexpr int own_threshold = 64;

/// The tiling that one of our own pictures states: columns, rows, left, top, and the widths of even
/// and of odd tiles. Edges alone could not tell an open outer row from the margin.
std::optional<Tiling> stated_tiling(const PngFile& file) {
  std::vector<int> numbers;
  for (const std::string_view word : words_of(file.grid_text()))
    numbers.push_back(parse_number<int>(word).value_or(-1));
  // The picture's size is stated too, as editors keep the text when they crop or resize.
  if (numbers.size() != 8 || Size{numbers[6], numbers[7]} != file.size() || numbers[4] < 1 ||
      numbers[5] < 1)
    return std::nullopt;
  const auto cuts = [&](int count, int first, int limit) {
    Cuts all{first};
    for (int tile = 0;
         tile < count && first >= 0 && numbers[tile % 2 == 0 ? 4 : 5] <= limit - all.back(); ++tile)
      all.push_back(all.back() + numbers[tile % 2 == 0 ? 4 : 5]);
    return count > 0 && std::ssize(all) - 1 == count ? all : Cuts();
  };
  Tiling tiling{cuts(numbers[0], numbers[2], file.size().width),
                cuts(numbers[1], numbers[3], file.size().height),
                {}};
  return tiling.across.empty() || tiling.down.empty() ? std::nullopt : std::optional{tiling};
}

Position centre_of(const Tiling& tiling, Position tile) {
  return {middle_of(tiling.down, tile.row), middle_of(tiling.across, tile.column)};
}

/// The tiles that a colour marks. A mark is the tiles whose centres it covers; one that covers no
/// centre, being small or outside the border, is the open tile that it is most on.
std::vector<Place> marked_tiles(const Bits& colour, const Ink& ink, CleanReading& reading) {
  const Tiling& tiling = reading.tiling;
  const Grid& grid = reading.picture.grid;
  std::map<Place, std::size_t> pixels_on;
  for (std::size_t word = 0; word < colour.words().size(); ++word) {
    for (Word bits = colour.words()[word]; bits != 0; bits &= bits - 1) {
      const Position pixel = position_in(
          ink.size, static_cast<Place>(word * 64) + static_cast<Place>(std::countr_zero(bits)));
      const Position tile{tile_at(tiling.down, pixel.row), tile_at(tiling.across, pixel.column)};
      if (grid.is_open(tile)) ++pixels_on[grid.place(tile)];
      if (pixels_on.size() > 1'000'000)
        throw NotCleanError("the picture is mostly green or red",
                            "use those colours only to mark starts and goals");
    }
  }

  std::vector<Place> marked;
  while (!pixels_on.empty()) {
    std::vector<std::pair<Place, std::size_t>> blot{*pixels_on.begin()};
    pixels_on.erase(pixels_on.begin());
    const std::size_t before = marked.size();
    for (std::size_t next = 0; next < blot.size(); ++next) {
      const Place tile = blot[next].first;
      if (colour[place_in(ink.size, centre_of(tiling, grid.position(tile)))])
        marked.push_back(tile);
      for (const Direction direction : directions) {
        if (auto beside = pixels_on.extract(grid.neighbour(tile, direction)))
          blot.emplace_back(beside.key(), beside.mapped());
      }
    }
    // One dot on a fine grid. Our own pictures have a mark to a tile, however many touch.
    if (marked.size() > before + 4 && !reading.stated) {
      reading.wide_marks = true;
      std::sort(marked.begin() + static_cast<std::ptrdiff_t>(before), marked.end());
      marked[before] = marked[(before + marked.size()) / 2];
      marked.resize(before + 1);
    }
    if (marked.size() == before)
      marked.push_back(std::max_element(blot.begin(), blot.end(), [](auto a, auto b) {
                         return a.second < b.second;
                       })->first);
  }
  return marked;
}

bool has_thin_walls(const Cuts& cuts) {
  return cuts.size() > 3 && 3 * (cuts[3] - cuts[2]) <= cuts[2] - cuts[1];
}

/// Whether a tile is dark. A thin line may stop short of the post at its end, which still stands.
bool is_wall_tile(const Ink& ink, const Tiling& tiling, Position tile, bool lines) {
  const auto is_dark = [&](Position at) {
    return at.row >= 0 && at.row + 1 < std::ssize(tiling.down) && at.column >= 0 &&
           at.column + 1 < std::ssize(tiling.across) && ink.is_dark(centre_of(tiling, at));
  };
  if (ink.is_dark(centre_of(tiling, tile))) return true;
  return lines && tile.row % 2 == 0 && tile.column % 2 == 0 &&
         std::ranges::any_of(directions, [&](Direction way) { return is_dark(tile + way); });
}

CleanReading read_tiles_of(const PixelSource& pixels, const std::optional<Tiling>& stated) {
  const Ink ink = sort_pixels(pixels, stated ? std::optional{own_threshold} : std::nullopt);
  Tiling tiling = stated ? *stated : find_tiling(ink);

  const Size size{static_cast<int>(tiling.across.size()) - 1,
                  static_cast<int>(tiling.down.size()) - 1};
  const bool lines = !stated && has_thin_walls(tiling.across) && has_thin_walls(tiling.down);
  Bits open;
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column)
      open.push_back(!is_wall_tile(ink, tiling, {row, column}, lines));
  }
  std::vector<std::string> notes;
  if (!tiling.notes.empty())
    notes.push_back(concat("read the picture as ", size, " tiles: ", listed(tiling.notes, "; ")));
  CleanReading reading{{Grid(size, std::move(open).take()), std::move(notes)},
                       std::move(tiling),
                       stated.has_value(),
                       ink.soft};
  Ends ends{marked_tiles(ink.green, ink, reading), marked_tiles(ink.red, ink, reading)};
  reading.picture.grid = reading.picture.grid.with_ends(std::move(ends));
  return reading;
}

}  // namespace

void detail::require_readable(std::string_view grid_text) {
  if (grid_text == rooms_chunk_text) {
    throw Error(
        "this is a picture of rooms, whose names, jumps and one-way passages cannot be read back",
        "use the file or the ID that it was drawn from");
  }
  if (grid_text == weave_chunk_text)
    throw Error("this is a picture of a weave, whose crossings cannot be read back",
                "use the file or the ID that it was drawn from");
}

CleanReading detail::read_clean(const PngFile& file) {
  require_readable(file.grid_text());
  return read_tiles_of(file.pixels(), stated_tiling(file));
}

CleanReading detail::read_clean(const PixelSource& pixels) {
  return read_tiles_of(pixels, std::nullopt);
}

ScannedPicture read_png(std::istream& in, std::size_t most_pixels) {
  return read_clean(PngFile(in, std::min(most_pixels, limits::tiles))).picture;
}

}  // namespace maze
