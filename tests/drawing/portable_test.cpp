// Drawing without Cairo, and the text in an SVG.
#include <sstream>

#include "drawing/typesetter.hpp"
#include "maze/image.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

std::string cover_svg(const BookOptions& options, const Painter& painter) {
  std::ostringstream out;
  draw_book_page(out, {{maze_of(small_race), "mine"}}, 1, options, painter);
  return out.str();
}

/// The lines of a text in a box that is ten characters wide.
std::vector<std::string> lines_of_box(const std::string& text, std::size_t max_lines) {
  const Painter plain;
  graphics::Drawing drawing{};
  detail::Typesetter(plain).add(
      drawing,
      {{}, text, {10, {}, graphics::Face::monospace}, graphics::Align::left, 61, 10, max_lines});
  std::vector<std::string> lines;
  lines.reserve(drawing.marks.size());
  for (const auto& mark : drawing.marks) lines.push_back(std::get<graphics::Text>(mark).text);
  return lines;
}

TEST(PlainPainter, DrawsTextSvgAndGraphvizAsCairoDoes) {
  for (const Layout& layout : {load("race"), generate({.weave = true}).layout}) {
    for (const auto format : {PictureFormat::text, PictureFormat::svg, PictureFormat::dot}) {
      std::ostringstream plain;
      std::ostringstream cairo;
      draw(plain, layout, format, {.solution = true}, Painter());
      draw(cairo, layout, format, {.solution = true});
      EXPECT_EQ(plain.str(), cairo.str());
    }
  }
  std::ostringstream rooms;
  draw(rooms, load("runner"), PictureFormat::svg, {}, Painter());
  EXPECT_THAT(rooms.str(), HasSubstr(">H6</text>"));
  EXPECT_THAT(cover_svg({}, Painter()), HasSubstr(">A Book of Mazes</text>"));
}

TEST(PlainPainter, RefusesPngAndPdfAndWritesNothing) {
  std::ostringstream out;
  for (const Layout& layout : {load("race"), generate({.size = Size{400, 400}}).layout})
    EXPECT_THAT(error_of([&] { draw(out, layout, PictureFormat::png, {}, Painter()); }),
                HasSubstr("cannot write a PNG"));
  EXPECT_THAT(error_of([&] { draw(out, load("race"), PictureFormat::pdf, {}, Painter()); }),
              HasSubstr("cannot write a PDF"));
  EXPECT_THAT(error_of([&] {
                write_book(out, {{load("race"), "race"}}, {}, Painter());
              }),
              HasSubstr("cannot write a PDF"));
  EXPECT_EQ(out.str(), "");
}

TEST(SvgText, StaysText) {
  EXPECT_THAT(cover_svg({.title = "<b>&\"\x1b\xFF"}, cairo_painter()),
              HasSubstr(R"(>&lt;b&gt;&amp;&quot;\x1b\xff</text>)"));
}

TEST(SvgText, RunsTheWayOfItsFirstLetter) {
  EXPECT_THAT(cover_svg({.title = "3 מבוכים!"}, cairo_painter()),
              testing::ContainsRegex("direction=\"rtl\"[^>]*>3 מבוכים!<"));
  EXPECT_THAT(cover_svg({.title = "My מבוך"}, cairo_painter()), Not(HasSubstr("rtl")));
}

TEST(SvgText, IsCheckedForCharactersThatNoFontHas) {
  std::vector<std::string> codes;
  const Warn warn = [&codes](const Diagnostic& warning) { codes.push_back(warning.code); };
  cover_svg({.title = "A \U0010FF00", .warn = warn}, cairo_painter());
  EXPECT_THAT(codes, ElementsAre("missing-font"));
}

TEST(Typesetter, WrapsBetweenWordsAndThenCutsShort) {
  EXPECT_THAT(lines_of_box("mazes for a rainy day", 3), ElementsAre("mazes for", "a rainy", "day"));
  EXPECT_THAT(lines_of_box("mazes for a rainy day", 2), ElementsAre("mazes for", "a rainy d…"));
  EXPECT_THAT(lines_of_box("labyrinthine", 2), ElementsAre("labyrinthi", "ne"));
  EXPECT_THAT(lines_of_box("一本很长的迷宫书", 2), ElementsAre("一本很长的迷", "宫书"));
  EXPECT_THAT(lines_of_box("123456789e\u0301s", 2), ElementsAre("123456789e\u0301", "s"));
}

}  // namespace
}  // namespace maze::test
