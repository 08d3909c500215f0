#include <ostream>
#include <unordered_map>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "draw/drawers.hpp"
#include "draw/glyph.hpp"

namespace maze::detail {
namespace {

std::string arrow_glyph(Direction direction) {
  return std::array{"↑", "→", "↓", "←"}[index_of(direction)];
}

class TextPicture {
 public:
  TextPicture(const Scene& scene, bool colour)
      : scene_(scene), tiles_(scene.tiles), colour_(colour), on_route_(tiles_.place_count()) {
    for (const auto& run : scene.routes) {
      for (const Place tile : run) on_route_.set(tile);
    }
    for (const auto& [tile, direction] : scene.one_ways)
      own_glyph(tiles_.place(tile)).text = arrow_glyph(direction);
    for (const auto& [tile, name] : scene.labels)
      own_glyph(tiles_.place(tile)).text = printable(first_characters(name, 12));
    const auto mark = [this](Place tile, std::string_view alone, std::string_view after_name,
                             std::string_view code) {
      Glyph& glyph = own_glyph(tile);
      glyph = {scene_.labels.empty() ? std::string(alone) : concat(glyph.text, after_name), code};
    };
    for (const Scene::Curve& curve : scene.curves) {
      if (curve.jump)
        mark(tiles_.place(curve.from), "", curve.jump == JumpKind::ladder ? "╫" : "~",
             curve.jump == JumpKind::ladder ? "33" : "35");
    }
    for (const Place start : tiles_.ends().starts) mark(start, "S", "●", start_code);
    for (const Place goal : tiles_.ends().goals) mark(goal, "E", "★", goal_code);
    for (const auto& [tile, outward, is_entrance] : scene.openings)
      glyphs_[tiles_.place(tile)] = {arrow_glyph(is_entrance ? opposite(outward) : outward),
                                     is_entrance ? start_code : goal_code};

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
    if (glyph.text.empty() && scene_.dearness(tile)) {
      for (std::size_t i = 0; i < width; ++i) glyph.text += "░";
    }
    const auto heat = scene_.heat(tile);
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
  std::size_t cell_;  // columns
};

}  // namespace

void draw_text(std::ostream& out, const Scene& scene, bool colour) {
  TextPicture(scene, colour).write(out);
}

}  // namespace maze::detail
