#include <png.h>

#include "support/support.hpp"

namespace maze::test {
namespace {

using Rgba = std::array<png_byte, 4>;

const std::string blocks =
    "# #########\n"
    "#   #     #\n"
    "### # ### #\n"
    "#   #   # #\n"
    "# ##### # #\n"
    "#       # #\n"
    "######### #\n";

struct PngLook {
  double wall = 1;  // pixels
  double path = 1;
  int margin = 0;
  Rgba ink{0, 0, 0, 255};
  Rgba paper{255, 255, 255, 255};
  int interlace = PNG_INTERLACE_NONE;
  bool smoothed = false;
};

/// Replaces each pixel by the mean of the 5x5 around it, which rounds corners off.
void smooth(std::vector<std::vector<Rgba>>& pixels) {
  const auto sharp = pixels;
  for (std::size_t y = 2; y + 2 < sharp.size(); ++y) {
    for (std::size_t x = 2; x + 2 < sharp[y].size(); ++x) {
      int sum = 0;
      for (std::size_t around = 0; around < 25; ++around)
        sum += sharp[y + around / 5 - 2][x + around % 5 - 2][0];
      std::fill_n(pixels[y][x].begin(), 3, static_cast<png_byte>(sum / 25));
    }
  }
}

/// Paints blocks as another program might, with `S` green and `E` red.
std::string picture(const std::string& text, const PngLook& look) {
  const int columns = static_cast<int>(text.find('\n'));
  const int rows = static_cast<int>(text.size()) / (columns + 1);
  const auto tiles_along = [&look](int count) {
    std::vector<int> tiles(static_cast<std::size_t>(look.margin), -1);
    double end = look.margin;
    for (int tile = 0; tile < count; ++tile)
      tiles.resize(
          static_cast<std::size_t>(std::lround(end += tile % 2 == 0 ? look.wall : look.path)),
          tile);
    tiles.insert(tiles.end(), static_cast<std::size_t>(look.margin), -1);
    return tiles;
  };
  const std::map<char, Rgba> colours{
      {'#', look.ink}, {' ', look.paper}, {'S', {0, 200, 0, 255}}, {'E', {255, 0, 0, 255}}};
  std::vector<std::vector<Rgba>> pixels;
  std::vector<png_bytep> pointers;
  for (const int row : tiles_along(rows)) {
    auto& line = pixels.emplace_back();
    for (const int column : tiles_along(columns)) {
      const int at = row * (columns + 1) + column;
      line.push_back(row < 0 || column < 0 ? look.paper
                                           : colours.at(text[static_cast<std::size_t>(at)]));
    }
    pointers.push_back(line[0].data());
  }

  if (look.smoothed) smooth(pixels);

  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(
      png, &bytes,
      [](png_structp self, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(self))->append(data, data + size);
      },
      [](png_structp) {});
  png_set_IHDR(png, info, static_cast<png_uint_32>(pixels[0].size()),
               static_cast<png_uint_32>(pixels.size()), 8, PNG_COLOR_TYPE_RGBA, look.interlace, 0,
               0);
  png_set_rows(png, info, pointers.data());
  png_write_png(png, info, 0, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

TEST(ReadPng, FindsTheGridAtAnyScaleAndMargin) {
  const std::vector<std::pair<double, double>> widths{
      {1, 1}, {2, 2}, {9, 9}, {1, 9}, {2, 14}, {3, 4}, {6, 3}, {3.4, 3.4}, {7.7, 7.7}, {2.5, 11.3}};
  for (const auto& [wall, path] : widths) {
    for (const int margin : {0, 5})
      EXPECT_EQ(maze_of(picture(blocks, {wall, path, margin})), maze_of(blocks))
          << wall << ' ' << path << ' ' << margin;
  }
}

TEST(ReadPng, FindsTheGridUnderSmoothing) {
  EXPECT_EQ(maze_of(picture(blocks, {.wall = 10, .path = 10, .margin = 9, .smoothed = true})),
            maze_of(blocks));
  EXPECT_EQ(maze_of(picture(blocks, {.wall = 6, .path = 30, .margin = 9, .smoothed = true})),
            maze_of(blocks));
}

TEST(ReadPng, AThinWallMayShowOnlyOneSide) {
  const std::string comb = "# #####\n#     #\n### # #\n#   # #\n##### #\n";
  EXPECT_EQ(maze_of(picture(comb, {2, 14, 3})), maze_of(comb));
}

TEST(ReadPng, AThinWallMayStopShortOfItsPost) {
  std::string short_wall = blocks;
  short_wall[2 * 12 + 2] = ' ';
  EXPECT_EQ(maze_of(picture(short_wall, {2, 14, 3})), maze_of(blocks));
}

TEST(ReadPng, ReadsOtherInksAndPapers) {
  const std::vector<PngLook> looks{{.paper = {0, 0, 0, 0}},
                                   {.ink = {170, 170, 170, 255}},
                                   {.ink = {10, 10, 60, 255}, .paper = {110, 110, 120, 255}},
                                   {.ink = {0, 110, 0, 255}},
                                   {.wall = 3, .path = 3, .interlace = PNG_INTERLACE_ADAM7}};
  for (const PngLook& look : looks) EXPECT_EQ(maze_of(picture(blocks, look)), maze_of(blocks));
}

TEST(ReadPng, TakesEndsFromGreenAndRed) {
  std::string marked = blocks;
  marked[13] = marked[41] = 'S';
  marked[61] = 'E';
  EXPECT_EQ(maze_of(picture(marked, {2, 10, 4})), maze_of(marked));
  EXPECT_EQ(maze_of(picture(marked, {})), maze_of(marked));
}

TEST(ReadPng, SaysWhatItFound) {
  EXPECT_THAT(notes_of(picture(blocks, {8, 8})),
              HasSubstr("read the picture as 11x7 tiles: each tile is 8 pixels wide"));
}

TEST(ReadPng, RefusesDamage) {
  std::string bytes = picture(blocks, {8, 8});
  EXPECT_THAT(read_error(bytes.substr(0, bytes.size() - 20)), HasSubstr("cut short"));
  EXPECT_THAT(read_error(picture("  \n  \n", {})), HasSubstr("no clean, upright drawing"));
  EXPECT_THAT(read_error(std::string(bytes).replace(16, 8, std::string("\0\0\x70\0\0\0\x70\0", 8))),
              HasSubstr("holds far too little"));
  bytes[60] = static_cast<char>(~bytes[60]);
  EXPECT_THAT(read_error(bytes), HasSubstr("the PNG is damaged"));
}

}  // namespace
}  // namespace maze::test
