#include "picture/grid/tile_reader.hpp"

namespace maze::detail {
namespace {

/// A tile that has this share of one tone is filled with it. The boldest route covers 0.75.
constexpr double filled_share = 0.85;

/// The pixels to look at for a tile, along one axis.
struct Span {
  int begin;
  int end;
  bool thin;  ///< If so, the span is wider than the tile, since a line may lie a little off
};

std::vector<Span> spans_of(const Cuts& cuts, bool thin_walls, int blur) {
  const auto rim = [&](std::size_t tile) {
    return std::min(blur, (cuts[tile + 1] - cuts[tile] + 1) / 4);
  };
  std::vector<Span> spans;
  for (std::size_t tile = 0; tile + 1 < cuts.size(); ++tile) {
    const bool thin = thin_walls && tile % 2 == 0;
    // With a whole rim on each side, the zigzag between hexagons would pass for a straight wall.
    const int beside = rim(tile > 0 ? tile - 1 : 1);
    const int more = thin ? beside - beside / 4 : -rim(tile);
    spans.push_back({std::max(cuts[tile] - more, 0), cuts[tile + 1] + more, thin});
  }
  return spans;
}

/// How a set of pixels covers a rectangle.
struct Cover {
  double share = 0;  ///< Of the area; or along a thin tile, of the length
  bool has_full_row = false;
  bool has_full_column = false;
};

Cover cover_of(const PixelSet& pixels, Span down, Span across) {
  Cover cover;
  if (pixels.empty()) return cover;
  const int width = across.end - across.begin;
  const int height = down.end - down.begin;
  const int parts = (width + 63) / 64;
  for (int part = 0, left = across.begin; part < parts; ++part) {
    const int count = (across.end - left) / (parts - part);
    const Word whole = low_bits(static_cast<std::size_t>(count));
    Word in_any_row = 0;
    Word in_all_rows = whole;
    int area = 0;
    int rows = 0;
    for (int row = down.begin; row < down.end; ++row) {
      const Word bits = pixels.word_at({row, left}) & whole;
      in_any_row |= bits;
      in_all_rows &= bits;
      if (bits == 0) continue;
      ++rows;
      area += bits == whole ? count : std::popcount(bits);
      cover.has_full_row |= bits == whole;
    }
    left += count;
    if (in_any_row == 0) continue;
    cover.has_full_column |= in_all_rows != 0;
    if (across.thin) {
      cover.share = down.thin ? 1 : std::max(cover.share, 1.0 * rows / height);
    } else {
      cover.share += (down.thin ? std::popcount(in_any_row) : 1.0 * area / height);
    }
  }
  if (!across.thin) cover.share /= width;
  return cover;
}

/// Whether a narrow rectangle is all in the set or all outside it, as nearly every tile of a huge
/// maze is. This is far quicker than `cover_of`.
std::optional<bool> if_uniform(const PixelSet& pixels, Span down, Span across) {
  if (across.end - across.begin > 64) return std::nullopt;
  const Word whole = low_bits(static_cast<std::size_t>(across.end - across.begin));
  const Word first = pixels.word_at({down.begin, across.begin}) & whole;
  for (int row = down.begin + 1; row < down.end; ++row) {
    if ((pixels.word_at({row, across.begin}) & whole) != first) return std::nullopt;
  }
  return first == 0 || first == whole ? std::optional(first != 0) : std::nullopt;
}

Grid pixels_as_tiles(const PixelSet& walls, const Tiling& tiling) {
  Bits open;
  for (int row = tiling.down.front(); row < tiling.down.back(); ++row) {
    for (int column = tiling.across.front(); column < tiling.across.back(); column += 64) {
      const auto count = static_cast<std::size_t>(std::min(64, tiling.across.back() - column));
      open.append(~walls.word_at({row, column}) & low_bits(count), count);
    }
  }
  return {tiling.size(), std::move(open).take()};
}

/// A thin line may stop short of the post at its end, which still stands.
void close_posts(Bits& open, Size size) {
  for (int row = 0; row < size.height; row += 2) {
    for (int column = 0; column < size.width; column += 2) {
      const Position post{row, column};
      const auto has_wall = [&](Direction way) {
        return contains(size, post + way) && !open[place_in(size, post + way)];
      };
      if (open[place_in(size, post)] && std::ranges::any_of(directions, has_wall))
        open.clear(place_in(size, post));
    }
  }
}

/// Looks at the open tiles in reading order.
class FloorInspector {
 public:
  FloorInspector(const Ink& ink, const Tiling& tiling, int blur, bool tinted)
      : ink_(ink),
        size_(tiling.size()),
        rows_(spans_of(tiling.down, tiling.thin_walls, blur)),
        columns_(spans_of(tiling.across, tiling.thin_walls, blur)),
        lines_(ink.dark + ink.faint),
        other_colours_(ink.dark_colour + ink.light_colour),
        colours_(other_colours_ + ink.green + ink.red + ink.mark_edge),
        tinted_(tinted),
        colour_meets_walls_(!tinted && other_colours_.count_touching(ink.dark) > 0),
        bare_(area(size_)) {}

  Floor inspect(Position tile) {
    const Span down = rows_[static_cast<std::size_t>(tile.row)];
    const Span across = columns_[static_cast<std::size_t>(tile.column)];
    if (down.thin && across.thin) return Floor::clear;  // no route needs a post
    const bool thin = down.thin || across.thin;
    const auto share_of = [&](const PixelSet& pixels) {
      return cover_of(pixels, down, across).share;
    };
    if (const double colour = share_of(colours_); colour > 0) {
      if (share_of(ink_.dark_colour) > filled_share) return Floor::blocked;
      const bool has_mark = share_of(ink_.green) > 0 || share_of(ink_.red) > 0;
      // A gap in the outer wall may have the colour of its start or goal.
      if (colour > filled_share && thin && !tinted_ && !(has_mark && is_on_border(tile)))
        return Floor::blocked;
      // A route keeps clear of the walls, and a coloured wall joins them.
      if (colour <= filled_share && colour_meets_walls_ && !has_mark &&
          share_of(other_colours_) > 0)
        return Floor::blocked;
      // The edge of a colour may look grey, so lines cannot be told in such a tile.
      if (colour > 0.2)
        return is_crossed(ink_.dark, tile, down, across) ? Floor::blocked : Floor::clear;
    }
    const double grey = share_of(lines_);
    if (!thin && grey > filled_share) return Floor::shaded;
    // Compression takes some pixels out of a hairline.
    if ((thin && grey > 0.6) || is_crossed(lines_, tile, down, across)) return Floor::blocked;
    bare_.set(place_in(size_, tile));
    return Floor::clear;
  }

 private:
  [[nodiscard]] bool is_on_border(Position tile) const {
    return tile.row == 0 || tile.column == 0 || tile.row == size_.height - 1 ||
           tile.column == size_.width - 1;
  }

  /// Whether a straight line crosses a tile, or runs between it and the tiles before it.
  [[nodiscard]] bool is_crossed(const PixelSet& lines, Position tile, Span down,
                                Span across) const {
    const auto joined = [&](Span span, const std::vector<Span>& all, int index, Direction back) {
      if (index > 0 && bare_[place_in(size_, tile + back)])
        span.begin = std::min(span.begin, all[static_cast<std::size_t>(index) - 1].end);
      return span;
    };
    const Span wider = joined(across, columns_, tile.column, Direction::west);
    const Span higher = joined(down, rows_, tile.row, Direction::north);
    return (!down.thin && cover_of(lines, down, wider).has_full_column) ||
           (!across.thin && cover_of(lines, higher, across).has_full_row);
  }

  const Ink& ink_;
  Size size_;
  std::vector<Span> rows_;
  std::vector<Span> columns_;
  PixelSet lines_;
  PixelSet other_colours_;  ///< Than those of marks
  PixelSet colours_;
  bool tinted_;
  bool colour_meets_walls_;
  Bits bare_;  ///< The tiles so far that show nothing but paper
};

}  // namespace

std::optional<Grid> read_tiles(const PixelSet& walls, const Tiling& tiling,
                               const Tolerance& tolerance) {
  if (tiling.is_per_pixel()) return pixels_as_tiles(walls, tiling);
  const std::vector<Span> columns = spans_of(tiling.across, tiling.thin_walls, tolerance.blur);
  Bits open;
  int blemishes = 0;
  for (const Span row : spans_of(tiling.down, tiling.thin_walls, tolerance.blur)) {
    for (const Span column : columns) {
      if (const auto is_filled = if_uniform(walls, row, column)) {
        open.push_back(!*is_filled);
        continue;
      }
      const double share = cover_of(walls, row, column).share;
      const bool is_wall = share >= tolerance.least_wall;
      const bool may_be_letter = !row.thin && !column.thin && share <= 0.5;
      if (!is_wall && share > tolerance.most_open &&
          (!may_be_letter || ++blemishes > tolerance.blemishes))
        return std::nullopt;
      open.push_back(!is_wall);
    }
  }
  if (tiling.thin_walls) close_posts(open, tiling.size());
  return Grid(tiling.size(), std::move(open).take());
}

Floor inspect_floor(const Ink& ink, const Tiling& tiling, const Grid& grid, int blur, bool tinted) {
  const bool has_other_colours = !ink.dark_colour.empty() || !ink.light_colour.empty();
  const bool has_marks = !ink.green.empty() || !ink.red.empty();
  // With sharp edges and nothing else, the walls have said all. That spares a huge maze much time.
  if (blur == 0 && ink.faint.empty() && ink.dark_colour.empty() &&
      (tinted || (!has_other_colours && !has_marks)))
    return Floor::clear;
  FloorInspector inspector(ink, tiling, blur, tinted);
  Floor worst = Floor::clear;
  for (Place tile = 0; tile < grid.place_count() && worst != Floor::blocked; ++tile) {
    if (grid.is_open(tile)) worst = std::max(worst, inspector.inspect(grid.position(tile)));
  }
  return worst;
}

}  // namespace maze::detail
