// What a person would see: the lines of a Drawing, and the pixels that they become.
#include <set>
#include <sstream>

#include "drawing/palette.hpp"
#include "drawing/scene_drawing.hpp"
#include "maze/image.hpp"
#include "maze/solve.hpp"
#include "picture/paint/canvas.hpp"
#include "support/shapes.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using detail::Colour;
using detail::Drawing;
using detail::Metrics;
using detail::Point;
using detail::Projection;
using detail::Scene;
namespace palette = detail::palette;

Drawing drawing_of(const Projection& view) {
  detail::Typesetter typesetter(cairo_painter());
  return detail::drawing_of(view, typesetter);
}

class Pixels {
 public:
  explicit Pixels(const Drawing& drawing) : canvas_(drawing) {}

  [[nodiscard]] Colour at(Point point) const {
    const std::uint32_t pixel =
        canvas_.row(static_cast<int>(point.y))[static_cast<std::size_t>(point.x)];
    return {static_cast<std::uint8_t>(pixel >> 16U), static_cast<std::uint8_t>(pixel >> 8U),
            static_cast<std::uint8_t>(pixel)};
  }

  [[nodiscard]] bool has_wall_between(Point from, Point to) const {
    for (int step = 0; step <= 24; ++step) {
      const Colour colour = at(from + step / 24.0 * (to - from));
      if (std::max({colour.red, colour.green, colour.blue}) < 110) return true;
    }
    return false;
  }

 private:
  detail::Canvas canvas_;
};

std::vector<std::vector<Point>> lines_in(const Drawing& drawing, Colour colour) {
  std::vector<std::vector<Point>> lines;
  for (const Drawing::Mark& mark : drawing.marks) {
    const auto* stroke = std::get_if<detail::Stroke>(&mark);
    if (stroke == nullptr || stroke->colour != colour) continue;
    for (std::vector<Point>& line : stroke->path.lines()) lines.push_back(std::move(line));
  }
  return lines;
}

TEST(Appearance, EachStraightWallIsOneLine) {
  const Scene scene(maze_of("#####\n#S#E#\n# # #\n#   #\n#####\n"), {});
  using Line = std::vector<Point>;
  EXPECT_THAT(lines_in(drawing_of({scene, {10, 4, 8}}), palette::wall),
              testing::UnorderedElementsAre(Line{{10, 10}, {30, 10}}, Line{{10, 30}, {30, 30}},
                                            Line{{10, 10}, {10, 30}}, Line{{20, 10}, {20, 20}},
                                            Line{{30, 10}, {30, 30}}));
}

TEST(Appearance, TheRouteCoversItsOwnTilesAndNoOthers) {
  for (const WallStyle style : {WallStyle::walls, WallStyle::blocks}) {
    const Layout layout = generate({.size = Size{7, 6}, .loops = 0.3, .players = 2}).layout;
    const Scene scene(layout, {.style = style, .solution = true});
    const Projection view(scene, Metrics::of(scene, 128));
    const Pixels pixels(drawing_of(view));
    std::vector<Colour> expected(layout.place_count(), palette::paper);
    for (const Solution& solution : solve(layout)) {
      for (const Place tile : trace(layout, solution.from, solution.route))
        expected[tile] = palette::route;
    }
    for (const Place start : layout.starts()) expected[start] = palette::start;
    expected[layout.goals()[0]] = palette::goal;
    for (Place tile = 0; tile < layout.place_count(); ++tile) {
      EXPECT_TRUE(pixels.at(view.centre(tile)) ==
                  (layout.grid()->is_open(tile) ? expected[tile] : palette::wall))
          << layout.name(tile);
    }
  }
}

TEST(Appearance, HeatRunsFromPaleYellowToSlateAndLeavesWhatIsCutOffWhite) {
  const Layout layout = maze_of("E X X X X W X S");
  const Scene scene(layout, {.heat = true});
  const Projection view(scene, Metrics::of(scene, 64));
  const Pixels pixels(drawing_of(view));
  const auto shade = [&](Place tile) { return pixels.at(view.centre(tile) + Point{0, 14}); };
  EXPECT_TRUE(shade(0) == (Colour{255, 250, 205}));
  EXPECT_TRUE(shade(2) == (Colour{245, 178, 140}));
  EXPECT_TRUE(shade(4) == (Colour{140, 120, 180}));
  EXPECT_TRUE(shade(6) == palette::paper);
}

TEST(Appearance, ManyStartsDrawEachPassageOnce) {
  const Layout one = generate({.size = Size{40, 40}}).layout;
  Ends ends{{}, one.goals()};
  for (int cell = 0; cell + 1 < 40 * 40; ++cell)
    ends.starts.push_back(one.grid()->place({cell / 40 * 2 + 1, cell % 40 * 2 + 1}));
  for (const std::size_t starts : {ends.starts.size(), std::size_t{5}}) {
    ends.starts.resize(starts);
    const Layout layout = one.with_ends(ends);
    std::set<std::pair<Place, Place>> steps;
    for (const std::vector<Place>& run : Scene(layout, {.solution = true}).routes) {
      for (std::size_t i = 1; i < run.size(); ++i)
        ASSERT_TRUE(steps.emplace(run[i - 1], run[i]).second);
    }
    const std::vector<Place> last =
        trace(layout, ends.starts.back(), solve(layout, ends.starts.back(), ends.goals[0]).route);
    for (std::size_t i = 1; i < last.size(); ++i)
      ASSERT_TRUE(steps.contains({last[i - 1], last[i]}));
    std::ostringstream svg;
    draw(svg, layout, PictureFormat::svg, {.solution = true});
    EXPECT_LT(svg.str().size(), 200'000 + 700 * starts);
  }
}

TEST(Appearance, AShapesWallsAgreeWithItsLinks) {
  for (GenerateOptions kind : every_kind_of_shape()) {
    for (const Algorithm algorithm : carvers) {
      kind.algorithm = algorithm;
      EXPECT_TRUE(holds_for_some(
          2,
          [&] {
            kind.loops = *rc::gen::element(0.0, 0.5);
            const Scene scene(generate(in_some_size(kind)).layout, {.openings = true});
            const Projection view(scene, Metrics::of(scene, 24));
            const Pixels pixels(drawing_of(view));
            std::vector<Place> open_to_the_outside;
            for (Place cell = 0; cell < scene.shape()->place_count(); ++cell) {
              const Point centre = view.centre(cell);
              for (const Shape::Side& side : scene.shape()->sides(cell)) {
                const Point door = view.at(detail::middle_of(side));
                const bool is_open = !pixels.has_wall_between(centre, door);
                if (is_open && side.beside == no_place) {
                  open_to_the_outside.push_back(cell);
                } else if (is_open != scene.layout.step(cell, side.direction).has_value()) {
                  RC_FAIL(scene.layout.name(cell) + ' ' + std::string(name_of(side.direction)));
                }
              }
            }
            std::vector<Place> ends = scene.layout.starts();
            if (kind.shape != "round") ends.push_back(scene.layout.goals()[0]);
            std::ranges::sort(ends);
            RC_ASSERT(open_to_the_outside == ends);
          }))
          << kind.shape << ' ' << kind.mask << ' ' << name_of(algorithm);
    }
  }
}

TEST(Appearance, AShapesRouteGoesThroughItsOwnDoorsAndIsHiddenInTunnels) {
  for (const GenerateOptions& kind : std::vector<GenerateOptions>{
           {.shape = "round"}, {.shape = "hex"}, {.shape = "triangle"}, {.weave = true}}) {
    const Layout layout = generate(kind).layout;
    const Shape& shape = *layout.shape();
    const Scene scene(layout, {.solution = true});
    const Projection view(scene, Metrics::of(scene, 32));
    const Drawing drawing = drawing_of(view);
    const Pixels pixels(drawing);
    const Route route = solve(layout)[0].route;
    const std::vector<Place> cells = trace(layout, layout.starts()[0], route);
    const std::set<Place> on_route(cells.begin(), cells.end());
    for (Place cell = 0; cell < shape.place_count(); ++cell) {
      for (const Shape::Side& side : shape.sides(cell)) {
        const Place next = shape.neighbour(cell, side.direction);
        if (next == no_place) continue;
        EXPECT_EQ(pixels.at(view.at(detail::middle_of(side))) == palette::route,
                  on_route.contains(cell) && on_route.contains(next));
      }
    }
    std::size_t tunnels = 0;
    for (std::size_t i = 0; i < route.size(); ++i)
      tunnels += shape.passes_under(cells[i], route[i]) != no_place ? 1U : 0U;
    EXPECT_EQ(tunnels > 0, kind.weave);
    EXPECT_EQ(lines_in(drawing, palette::route).size(), tunnels + 1);
  }
}

TEST(Appearance, HeatShadesEachCellOfAShape) {
  const Layout layout = generate({.size = Size{5, 5}, .shape = "round"}).layout;
  const Scene scene(layout.with_ends({{}, layout.goals()}), {.heat = true});
  const Projection view(scene, Metrics::of(scene, 32));
  const Pixels pixels(drawing_of(view));
  std::vector<std::size_t> moves;
  for (Place cell = 0; cell < layout.place_count(); ++cell)
    moves.push_back(solve(layout, cell, 0).route.size());
  for (Place cell = 1; cell < layout.place_count(); ++cell) {
    EXPECT_TRUE(pixels.at(view.centre(cell)) ==
                palette::heat(static_cast<double>(moves[cell]) /
                              static_cast<double>(std::ranges::max(moves))));
  }
}

}  // namespace
}  // namespace maze::test
