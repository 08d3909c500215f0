// maze::image: reading pictures, drawing and books.
#include <maze/image.hpp>
#include <maze/maze.hpp>

#include "expect.hpp"

namespace {

using maze::Paper;
using maze::PictureFormat;
using maze::WallStyle;

std::string_view word_for(PictureFormat format) {
  switch (format) {
    case PictureFormat::text:
      return "text";
    case PictureFormat::svg:
      return "svg";
    case PictureFormat::png:
      return "png";
    case PictureFormat::pdf:
      return "pdf";
    case PictureFormat::dot:
      return "dot";
  }
  return {};
}

std::string_view word_for(WallStyle style) {
  switch (style) {
    case WallStyle::walls:
      return "walls";
    case WallStyle::blocks:
      return "blocks";
  }
  return {};
}

std::string_view word_for(Paper paper) {
  switch (paper) {
    case Paper::a4:
      return "a4";
    case Paper::letter:
      return "letter";
  }
  return {};
}

void hear(std::string_view stage, double done) { EXPECT(!stage.empty() && done >= 0 && done <= 1); }

std::string drawn(const maze::Layout& layout, PictureFormat format,
                  const maze::DrawOptions& options = {}) {
  std::ostringstream out;
  maze::draw(out, layout, format, options);
  return out.str();
}

void use_read_png() {
  const maze::LoadOptions options{.png_reader = maze::read_png};
  for (const std::string name : {"one-walls", "one-walls-solution", "one-blocks", "one-blocks-heat",
                                 "three-walls-solution-heat", "three-blocks-solution"}) {
    const maze::Document picture = maze::load_document("pictures/" + name + ".png", options);
    EXPECT(picture.format == maze::Format::png);
    EXPECT(picture.layout == maze::load("pictures/" + name.substr(0, name.find('-')) + ".txt"));
  }
  EXPECT(maze::solve(maze::load("mazes/png-thin-walls.png", options)).at(0).moves == 24U);

  std::istringstream in(text_of("pictures/race.png"));
  const maze::ScannedPicture picture = maze::read_png(in);
  EXPECT(picture.grid == *maze::load("mazes/race.txt").grid());
  std::istringstream again(in.str());
  EXPECT_THROWS(maze::Error, maze::read_png(again, 100));
  EXPECT_THROWS(maze::Error, maze::load("broken/png-cut-short.png", options));
}

void use_draw() {
  using enum PictureFormat;
  const maze::Layout race = maze::load("pictures/three.txt");
  for (const PictureFormat format : {text, svg, png, pdf, dot})
    EXPECT(name_of(format) == word_for(format));
  for (const WallStyle style : {WallStyle::walls, WallStyle::blocks}) {
    EXPECT(name_of(style) == word_for(style));
    std::istringstream in(drawn(race, png, {style, true, true, false, hear}));
    EXPECT(maze::read_png(in).grid == *race.grid());
  }
  std::ostringstream plain;
  maze::draw(plain, race, svg);
  EXPECT(contains(plain.str(), "<svg") && drawn(race, pdf).starts_with("%PDF-"));
  EXPECT(drawn(race, svg, {.solution = true}) != plain.str());
  EXPECT(drawn(race, svg, {.heat = true}) != plain.str());
  const maze::DrawOptions coloured{
      .style = WallStyle::walls, .solution = true, .heat = false, .colour = true, .progress = hear};
  EXPECT(contains(drawn(race, text, coloured), "\x1b[") && !contains(drawn(race, text), "\x1b"));

  const maze::Layout runner = maze::load("runner");
  EXPECT(maze::fits_grid(race) && maze::fits_grid(runner));
  std::istringstream in("hall attic attic * *\nattic * * hall hall\n");
  const maze::Layout tangle = maze::read_document(in, "tangle").layout;
  EXPECT(!maze::fits_grid(tangle) && contains(drawn(tangle, dot), "attic"));
  EXPECT_THROWS(maze::Error, drawn(tangle, svg));
}

void use_books() {
  for (const Paper paper : {Paper::a4, Paper::letter}) EXPECT(name_of(paper) == word_for(paper));
  const maze::BookOptions usual;
  EXPECT(usual.title == "A Book of Mazes" && usual.paper == Paper::a4 && usual.per_page == 2);
  const maze::BookOptions listed{"Puddles", Paper::letter, 1, hear};
  const maze::BookOptions named{
      .title = "Puddles", .paper = Paper::letter, .per_page = 1, .progress = hear};
  EXPECT(maze::puzzle_aspect(listed) == maze::puzzle_aspect(named));
  EXPECT(maze::puzzle_aspect(named) > 0 && maze::puzzle_aspect(named) < maze::puzzle_aspect({}));

  const std::vector<maze::Puzzle> puzzles{{maze::load("race"), "race"},
                                          {.layout = maze::load("runner"), .label = "runner"}};
  std::ostringstream first;
  std::ostringstream second;
  maze::write_book(first, puzzles);
  maze::write_book(second, puzzles, named);
  EXPECT(first.str().starts_with("%PDF-") && contains(second.str(), "%%EOF"));
}

}  // namespace

int main() {
  use_read_png();
  use_draw();
  use_books();
  return failures == 0 ? 0 : 1;
}
