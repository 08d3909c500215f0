// Draws a scene for a terminal: tiles in box-drawing characters, and a shape in Braille.
#include <algorithm>
#include <ostream>
#include <unordered_map>

#include "base/bits.hpp"
#include "drawing/palette.hpp"
#include "drawing/writers.hpp"
#include "maze/braille.hpp"
#include "maze/geometry.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

struct Glyph {
  std::string text;
  std::string_view colour{};  ///< The parameters of a terminal's colour code
};

constexpr std::string_view route_code = "1;34";
constexpr std::string_view start_code = "1;32";
constexpr std::string_view goal_code = "1;31";

/// 0 at a goal, and 9 farthest away.
std::string heat_digit(double heat) { return concat(std::lround(9 * heat)); }

/// The glyph with a terminal's codes for its colour, and for the heat behind it.
std::string coloured(const Glyph& glyph, std::optional<double> heat) {
  if (!heat && glyph.colour.empty()) return glyph.text;
  std::string codes(glyph.colour.empty() ? "30" : glyph.colour);
  if (heat) {
    const Colour shade = palette::heat(*heat);
    codes += concat(";48;2;", int{shade.red}, ';', int{shade.green}, ';', int{shade.blue});
  }
  return concat("\x1b[", codes, 'm', glyph.text, "\x1b[0m");
}

std::string arrow_glyph(Direction direction) {
  return std::array{"↑", "→", "↓", "←"}[index_of(direction)];
}

class TileText {
 public:
  TileText(const Scene& scene, bool colour)
      : scene_(scene), tiles_(scene.tiles()), colour_(colour), on_route_(tiles_.place_count()) {
    for (const auto& run : scene.routes) {
      for (const Place tile : run) on_route_.set(tile);
    }
    for (const auto& [tile, direction] : scene.one_ways)
      own_glyph(tile).text = arrow_glyph(direction);
    // Every cell is as wide as the longest name, so names are cut short.
    for (const auto& [tile, name] : scene.labels)
      own_glyph(tile).text = printable(first_characters(name, 12));
    const auto mark = [this](Place tile, std::string_view alone, std::string_view after_name,
                             std::string_view code) {
      Glyph& glyph = own_glyph(tile);
      glyph = {scene_.labels.empty() ? std::string(alone) : concat(glyph.text, after_name), code};
    };
    for (const Scene::Curve& curve : scene.curves) {
      if (curve.jump)
        mark(curve.from, "", curve.jump == JumpKind::ladder ? "╫" : "~",
             curve.jump == JumpKind::ladder ? "33" : "35");
    }
    for (const Place start : scene.marked_ends.starts) mark(start, "S", "●", start_code);
    for (const Place goal : scene.marked_ends.goals) mark(goal, "E", "★", goal_code);
    for (const auto& [tile, opening] : scene.openings)
      glyphs_[tile] = opening.is_entrance ? Glyph{arrow_glyph(opposite(opening.side)), start_code}
                                          : Glyph{arrow_glyph(opening.side), goal_code};

    cell_ = scene.style == WallStyle::walls ? 3 : 2;
    for (const auto& [tile, glyph] : glyphs_)
      cell_ = std::max(cell_, display_width(glyph.text) + (scene.labels.empty() ? 0 : 2));
  }

  void write(std::ostream& out) const {
    for (int row = 0; row < tiles_.rows() && out; ++row) {
      std::string line;
      for (int column = 0; column < tiles_.columns(); ++column) line += tile_text({row, column});
      out << line << '\n';
    }
    if (!scene_.labels.empty())
      out << "● start  ★ goal" << (scene_.curves.empty() ? "" : "  ╫ ladder  ~ snake")
          << (scene_.one_ways.empty() ? "" : "  → one way") << '\n';
    for (const Scene::Curve& curve : scene_.curves) out << printable(curve.caption) << '\n';
  }

 private:
  [[nodiscard]] Glyph usual_glyph(Place tile) const {
    return on_route_[tile] ? Glyph{"•", route_code} : Glyph{};
  }
  Glyph& own_glyph(Place tile) {
    return glyphs_.try_emplace(tile, usual_glyph(tile)).first->second;
  }

  [[nodiscard]] std::string wall_text(Position tile) const {
    if (scene_.style == WallStyle::blocks) return "█";
    if (tile.row % 2 == 1) return tile.column % 2 == 0 ? "│" : " ";
    if (tile.column % 2 == 1) return "─";
    std::array<bool, 4> arms{};
    for (const Direction direction : directions)
      arms[index_of(direction)] = scene_.shows_wall(tile + direction);
    return std::string(box_character(arms));
  }

  [[nodiscard]] std::string tile_text(Position tile) const {
    const std::size_t width = scene_.style == WallStyle::walls && tile.column % 2 == 0 ? 1 : cell_;
    if (scene_.shows_wall(tile)) {
      std::string text;
      for (std::size_t i = 0; i < width; ++i) text += wall_text(tile);
      return text;
    }
    const auto found = glyphs_.find(tiles_.place(tile));
    Glyph glyph = found == glyphs_.end() ? usual_glyph(tiles_.place(tile)) : found->second;
    if (glyph.text.empty() && scene_.relative_cost(tile)) {
      for (std::size_t i = 0; i < width; ++i) glyph.text += "░";
    }
    const auto heat = scene_.heat(tiles_.place(tile));
    // Without colour, heat is a digit in each cell: 0 at a goal and 9 farthest away.
    const bool is_cell =
        scene_.style == WallStyle::blocks || (tile.row % 2 == 1 && tile.column % 2 == 1);
    if (heat && !colour_ && is_cell && display_width(glyph.text) + 1 < width)
      glyph.text += concat(glyph.text.empty() ? "" : " ", heat_digit(*heat));
    const std::size_t spare = width - display_width(glyph.text);
    glyph.text =
        concat(std::string(spare / 2, ' '), glyph.text, std::string(spare - spare / 2, ' '));
    return colour_ ? coloured(glyph, heat) : glyph.text;
  }

  const Scene& scene_;
  const Grid& tiles_;
  bool colour_;
  Bits on_route_;
  std::unordered_map<Place, Glyph> glyphs_;
  std::size_t cell_;  // the columns that a cell takes
};

void draw_shape_text(std::ostream& out, const Scene& scene, bool colour) {
  const BrailleShape braille = BrailleShape::for_picture(scene);
  const Size size = braille.size();
  const BrailleShape::Window window = braille.window({}, size, [](Place) { return true; });
  std::vector<Place> cells(area(size), no_place);  // whose middle is in each character
  for (Place cell = 0; cell < scene.layout.place_count(); ++cell)
    cells[place_in(size, braille.middle(cell))] = cell;

  const auto text_of = [&](char32_t character, Place cell) {
    const auto heat = scene.heat(cell);
    Glyph glyph{"", character == BrailleShape::route_mark ? route_code : ""};
    append_utf8(glyph.text, character);
    if (cell != no_place && scene.layout.is_goal(cell)) {
      glyph = {"E", goal_code};
    } else if (std::ranges::binary_search(scene.layout.starts(), cell)) {
      glyph = {"S", start_code};
    } else if (heat && character == ' ') {
      glyph.text = heat_digit(*heat);
    }
    return colour ? coloured(glyph, heat) : glyph.text;
  };
  auto cell = cells.begin();
  for (const std::u32string& row : window.rows) {
    std::string line;
    for (const char32_t character : row) line += text_of(character, *cell++);
    line.erase(line.find_last_not_of(' ') + 1);
    if (!line.empty()) out << line << '\n';
  }
}

}  // namespace

void draw_text(std::ostream& out, const Scene& scene, bool colour) {
  if (scene.shape() != nullptr) return draw_shape_text(out, scene, colour);
  TileText(scene, colour).write(out);
}

}  // namespace maze::detail
