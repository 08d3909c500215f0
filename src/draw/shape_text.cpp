// A shape on a terminal. Braille characters, with two by four dots each, can show a wall at any
// angle.
#include <ostream>

#include "base/dot_grid.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "draw/drawers.hpp"
#include "draw/glyph.hpp"
#include "draw/shape_drawing.hpp"
#include "model/form.hpp"

namespace maze::detail {
namespace {

constexpr std::size_t most_characters = 20'000'000;

class DotPicture {
 public:
  DotPicture(const ShapeScene& scene, bool colour)
      : scene_(scene),
        // At these sizes the walls of squares fall between characters, where marks leave them be.
        metrics_{scene.woven                          ? 16.0
                 : scene.shape().tiling() == "square" ? 8.0
                                                      : 10.0,
                 1, 4},
        colour_(colour) {
    const Point extent = metrics_.extent(scene);
    if (extent.x * extent.y / 8 > most_characters)
      throw Error(past_limit(most_characters, "character") + " as text", "draw it as an SVG");
    size_ = {static_cast<int>(extent.x) / 2 + 1, static_cast<int>(extent.y) / 4 + 1};
    walls_ = routes_ = DotGrid(size_.width, size_.height);
    for (const Drawing::Mark& mark : drawing_of(scene, metrics_).marks) {
      if (const auto* line = std::get_if<Stroke>(&mark)) plot(*line);
    }
  }

  void write(std::ostream& out) const {
    std::vector<Place> cells(area(size_), no_place);  // whose centre is in each character
    for (Place cell = 0; cell < scene_.shape().place_count(); ++cell)
      cells[index_at(metrics_.in_picture(scene_, scene_.shape().centre(cell)))] = cell;
    for (int row = 0; row < size_.height && out; ++row) {
      std::string line;
      for (int column = 0; column < size_.width; ++column) {
        line += text_of({row, column}, cells[place_in(size_, {row, column})]);
      }
      line.erase(line.find_last_not_of(' ') + 1);
      if (!line.empty()) out << line << '\n';
    }
  }

 private:
  [[nodiscard]] Place index_at(Point dot) const {
    return place_in(size_, {static_cast<int>(dot.y) / 4, static_cast<int>(dot.x) / 2});
  }

  void plot(const Stroke& stroke) {
    const bool is_wall = stroke.colour == palette::wall;
    if (!is_wall && stroke.colour != palette::route) return;
    for (const std::vector<Point>& line : stroke.path.lines()) {
      for (std::size_t i = 1; i < line.size(); ++i)
        (is_wall ? walls_ : routes_).add_line(line[i - 1], line[i]);
    }
  }

  [[nodiscard]] std::string text_of(Position at, Place cell) const {
    const std::vector<Place>& starts = scene_.layout.starts();
    const auto heat = scene_.overlay.heat(cell);
    Glyph glyph{" "};
    if (cell != no_place && scene_.layout.is_goal(cell)) {
      glyph = {"E", goal_code};
    } else if (std::binary_search(starts.begin(), starts.end(), cell)) {
      glyph = {"S", start_code};
    } else if (const char32_t wall = walls_.at(at.row, at.column); wall != 0) {
      glyph.text.clear();
      append_utf8(glyph.text, wall);
    } else if (routes_.at(at.row, at.column) != 0) {
      glyph = {"•", route_code};
    } else if (heat) {
      glyph.text = heat_digit(*heat);
    }
    return colour_ ? coloured(glyph, heat) : glyph.text;
  }

  const ShapeScene& scene_;
  ShapeMetrics metrics_;
  bool colour_;
  Size size_;
  DotGrid walls_{0, 0};
  DotGrid routes_{0, 0};
};

}  // namespace

void draw_text(std::ostream& out, const ShapeScene& scene, bool colour) {
  DotPicture(scene, colour).write(out);
}

}  // namespace maze::detail
