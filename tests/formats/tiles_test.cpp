#include "support/support.hpp"

namespace maze::test {
namespace {

std::string widened(const std::string& text, std::size_t unit, bool big_endian) {
  std::string wide;
  for (const char letter : text)
    wide +=
        big_endian ? std::string(unit - 1, '\0') + letter : letter + std::string(unit - 1, '\0');
  return wide;
}

TEST(Tiles, ReadsStartsGoalsAndWalls) {
  EXPECT_EQ(maze_of(small_race), Layout(Grid({4, 3}, {0b1111'1100'1111}, {{0, 8}, {7}})));
}

TEST(Tiles, ReadsFilesAsPeopleSaveThem) {
  const std::vector<std::string> forms{
      "S X X X\r\nW W X E\r\nS X X X\r\n",
      "S X X X\rW W X E\rS X X X",
      "\xEF\xBB\xBF" + small_race,
      "\xFF\xFE" + widened(small_race, 2, false),
      "\xFE\xFF" + widened(small_race, 2, true),
      std::string("\xFF\xFE\0\0", 4) + widened(small_race, 4, false),
      "\n\n  S X X X  \n\n\tW\tW\tX\tE\nS\u00A0X\u2003X\u3000X\n\n",
      "S,X,X,X,,\nW;W;X;E;\n\"S\", \"X\",\"X\",\"X\"\n,,,\n",
      "sxxx\nWwXe\nSX XX",
      "My first maze\n" + small_race,
      "Easy\n3 4\n" + small_race,
      "4x3\n" + small_race,
      "Week 6\nEASY\n# West\n" + small_race,
      "3\n4\n" + small_race,
      "# level one\nsep=;\n" + small_race,
  };
  for (const std::string& form : forms) EXPECT_EQ(maze_of(form), maze_of(small_race)) << form;
}

TEST(Tiles, ALineEndMayStraddleTheReadersWindow) {
  for (std::size_t padding = 131060; padding < 131070; ++padding) {
    EXPECT_THAT(read_error(std::string(padding, ' ') + "S X X\r\nX Q E\r\n"),
                StartsWith("m.txt:2:3:"));
  }
}

TEST(Tiles, SaysWhatItSkipped) {
  EXPECT_EQ(notes_of("My maze\n" + small_race), "m.txt:1:1: note: took 'My maze' for a title\n");
  EXPECT_THAT(notes_of("5 4\n" + small_race),
              StartsWith("m.txt:1:1: warning: the size on this line is not the maze's"));
  EXPECT_THAT(notes_of("S   E\n"), HasSubstr("as blocks they would be paths"));
}

TEST(Tiles, ErrorsLookLikeACompilers) {
  EXPECT_EQ(read_error("S X X X\nW W Q E\n"),
            "m.txt:2:5: error: 'Q' is not a tile\n"
            "  W W Q E\n"
            "      ^\n"
            "  hint: tiles are S (start), E (end), X (empty) and W (wall)");
  EXPECT_EQ(read_error("S X X\nW W X E\nS X X X\n"),
            "m.txt:1:6: error: this row has 3 tiles, not 4\n"
            "  S X X\n"
            "       ^\n"
            "  hint: all rows must have the same length");
  EXPECT_EQ(read_error("S X\nX X\n"),
            "m.txt: error: the maze has no end\n  hint: change a tile to E");
  EXPECT_THAT(read_error("E X\n"), HasSubstr("no start"));
  EXPECT_THAT(read_error("S,,X\nX,E,\n"), StartsWith("m.txt:1:3: error: a field is empty"));
  EXPECT_THAT(read_error("S\u00A0X\u00A0é\nX X E\n"), StartsWith("m.txt:1:5: error: 'é'"));
}

TEST(Tiles, ADamagedRowIsNeverATitle) {
  for (const char* row :
       {"S X Q X", "SXQX", "sxqx", "S Q Q Q", "Q Q Q Q", "SXXQX", "S X X X <- start"}) {
    EXPECT_THAT(read_error(row + ('\n' + small_race)), StartsWith("m.txt:1:")) << row;
  }
  for (const char* row : {"SOOO", "S...", "Sxoo", "QQXX", "SXXQQ"})
    EXPECT_THAT(read_error(row + std::string("\nWWXE\nSXXX\n")), StartsWith("m.txt:1:")) << row;
  EXPECT_THAT(read_error(small_race + "The end\n"), StartsWith("m.txt:4:1: error"));
}

TEST(Tiles, ReportsSeveralErrorsButNotThousands) {
  std::string text = "S X E\n";
  for (int row = 0; row < 1000; ++row) text += "X Q X\n";
  const std::string message = read_error(text);
  EXPECT_THAT(message, HasSubstr("m.txt:21:3"));
  EXPECT_THAT(message, Not(HasSubstr("m.txt:22:")));
  EXPECT_THAT(message, HasSubstr("stopped after 20 errors"));
}

TEST(Tiles, ShowsOnlyThePartOfALongLineThatMatters) {
  const std::string message = read_error(std::string(5000, 'X') + "SE\n" + std::string(4000, 'X') +
                                         'Q' + std::string(1001, 'X'));
  EXPECT_THAT(message, StartsWith("m.txt:2:4001:"));
  EXPECT_LT(message.size(), 400);
}

TEST(Detection, NamesWhatItCannotRead) {
  EXPECT_THAT(read_error(" \n\n"), HasSubstr("empty"));
  std::istringstream gif("GIF89a");
  EXPECT_THAT(error_of([&] { read_document(gif, "m"); }), HasSubstr("this GIF file is a picture"));
  EXPECT_THAT(read_error("PK\3\4"), HasSubstr("ZIP"));
  EXPECT_THAT(read_error(std::string(99, '\0')), HasSubstr("binary data"));
  EXPECT_THAT(read_error(widened(small_race, 2, false)), HasSubstr("save it as UTF-8"));
  EXPECT_THAT(
      read_error("\xFF\xFE" + widened("S X\nX", 2, false) + "\x01\xDC" + widened(" E", 2, false)),
      HasSubstr(":2:1: error: this line has a damaged character"));
  EXPECT_THAT(read_error("Dear diary\n"), HasSubstr("text, but no maze"));
  EXPECT_THAT(read_error(small_race, {.format = Format::png}), HasSubstr("not a PNG"));
}

}  // namespace
}  // namespace maze::test
