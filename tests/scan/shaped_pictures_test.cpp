#include <sstream>

#include "maze/generate.hpp"
#include "maze/image.hpp"
#include "maze/scan.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

/// A white SVG of 400 by 300 pixels with these elements in it.
std::string svg_with(const std::string& elements) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">)" + elements +
         "</svg>";
}

/// The cells of a maze in the picture's outline, a row to a line.
std::string cells_in(const std::string& file, Size size) {
  std::istringstream in(file);
  const Layout layout =
      generate({.size = size, .mask_picture = picture_mask(Picture(in, "m.svg"))}).layout;
  std::string rows;
  for (int row = 0; row < size.height; ++row, rows += '\n') {
    for (int column = 0; column < size.width; ++column)
      rows += layout.shape()->place_at({row, column}) != no_place ? '#' : '.';
  }
  return rows;
}

TEST(PictureMask, IsWhatStandsOutFromTheBackgroundOrLiesInAnOutline) {
  const std::string letter = R"(<path d="M50 50h80v120h120v80h-200z" )";
  const std::string speck = R"(<circle cx="380" cy="20" r="2"/>)";
  const std::vector<std::string> drawings{
      letter + "/>" + speck, letter + R"(fill="yellow"/>)",
      R"(<rect width="400" height="300"/>)" + letter + R"(fill="white"/>)",
      letter + R"(fill="none" stroke="black" stroke-width="3"/>)"};
  for (const std::string& elements : drawings)
    EXPECT_EQ(cells_in(svg_with(elements), {5, 5}), "##...\n##...\n##...\n#####\n#####\n")
        << elements;
  EXPECT_EQ(
      cells_in(
          svg_with(
              R"(<path d="M80 80h120v120h-120z" fill="none" stroke="black" stroke-width="70"/>)"),
          {5, 5}),
      "#####\n#####\n##.##\n#####\n#####\n");
  EXPECT_THAT(error_of([] {
                cells_in(svg_with(""), {5, 5});
              }),
              HasSubstr("m.svg: error: this picture is blank"));
}

TEST(PictureMask, IsNeverReplacedAndItsAbsenceIsExplained) {
  const Scratch here;
  here.write("m.svg", svg_with(R"(<circle cx="200" cy="150" r="99"/>)"));
  EXPECT_EQ(here.run("maze book --count 1 --levels 2 --shapes hex+m.svg -o b.pdf").status, 0);
  EXPECT_THAT(here.run("maze book --shapes m.svg --page 1 -o m.svg").err,
              HasSubstr("replace the mask's picture"));
  EXPECT_THAT(here.run("maze generate --mask m.svg -o m.svg").err,
              HasSubstr("replace the mask's picture"));
  EXPECT_THAT(here.run("maze generate --mask moon").err, HasSubstr("no mask or file named 'moon'"));
}

TEST(PicturesOfShapes, WithOpeningsAreSolvedByOurOwnReader) {
  for (const GenerateOptions& kind : std::vector<GenerateOptions>{
           {.shape = "hex"}, {.shape = "round"}, {.shape = "triangle"}, {.mask = "heart"}}) {
    std::stringstream png;
    draw(png, generate(kind).layout, PictureFormat::png, {.openings = true});
    EXPECT_EQ(
        error_of([&] { EXPECT_TRUE(solve_picture(Picture(png, "m.png")).routes.at(0).moves); }),
        "no error")
        << kind.shape;
  }
}

}  // namespace
}  // namespace maze::test
