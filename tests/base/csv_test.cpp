#include "maze/unicode.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

TEST(CsvText, MarksOnlyWhatASpreadsheetWouldMisread) {
  EXPECT_EQ(csv_text("Bob;=1+1;"), R"("Bob;'=1+1;")");
  EXPECT_EQ(csv_text("Bob\t \"@x"), "\"Bob\t \"\"'@x\"");
  EXPECT_EQ(csv_text("＝1;＋2"), R"("'＝1;'＋2")");
  EXPECT_EQ(csv_text("=1"), R"("'=1")");
  EXPECT_EQ(csv_text("007"), R"("'007")");
  for (const std::string plain : {"", "Zoë", "Smith, Mary-Jane; a=b", "./class/ann", "李"})
    EXPECT_EQ(csv_text(plain), '"' + plain + '"');
}

TEST(CsvText, NoPieceIsAFormulaWhereverTheLineIsSplit) {
  constexpr std::string_view alphabet = "a1=+-@,;\t\r\n \"'";
  Random random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string name;
    while (name.size() < 6) name += alphabet[random.below(alphabet.size())];
    const std::string line = "1," + csv_text(name) + ",2";
    for (std::size_t at = 0; (at = line.find_first_of(",;\t\r\n", at)) != std::string::npos;) {
      const char first = line[line.find_first_not_of(" \"", ++at)];
      ASSERT_EQ(std::string_view("=+-@").find(first), std::string_view::npos) << line;
    }
  }
}

}  // namespace
}  // namespace maze::test
