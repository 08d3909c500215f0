#include "formats/own/tile_row.hpp"

#include "support/generators.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using namespace detail;

/// Each number below 12 is a tile.
std::string row_of(const std::vector<unsigned>& tiles, bool spaced) {
  std::string line;
  for (const unsigned tile : tiles) {
    if (spaced && !line.empty()) line += ' ';
    line += "XWXWXWXWXWSE"[tile];
  }
  return line;
}

void damage_a_byte(std::string& text) {
  text[any_numbers(1, text.size())[0]] = static_cast<char>(any_number(0, 255));
}

TEST(TileRow, TheFastPathAgreesWithTheTolerantOneOrDeclines) {
  if (!can_pack_rows()) GTEST_SKIP() << "no AVX2";
  for_all_cases([] {
    for (const std::size_t length : {1U, 2U, 31U, 32U, 33U, 34U, 63U, 64U, 65U, 66U, 129U}) {
      std::string text = row_of(any_numbers(length, 12), any_flag());
      const bool damaged = any_flag();
      if (damaged) damage_a_byte(text);
      const std::size_t size = text.size();
      text += "\nQ" + row_of(any_numbers(64, 12), false);  // what follows the line must not matter
      const std::string_view line(text.data(), size);
      TileRow fast;
      if (pack_plain_row(line, fast) == RowForm::unusual) {
        RC_ASSERT(damaged);
        continue;
      }
      TileRow plain;
      Fields fields;
      RC_ASSERT(!read_tile_row(line, fields, plain));
      plain.open.resize(fast.open.size());
      RC_ASSERT(fast.length == plain.length && fast.open == plain.open &&
                fast.marks == plain.marks);
    }
  });
}

TEST(Fields, TheFastPathAgreesWithThePlainOne) {
  for_all_cases([] {
    for (const std::size_t length : {16U, 17U, 31U, 32U, 33U, 48U, 62U, 63U}) {
      std::string line;
      for (const unsigned letter : any_numbers(length, 6)) line += "  AB1*"[letter];
      if (any_flag()) damage_a_byte(line);
      const std::string tabbed = line + '\t';  // which only the plain path takes
      RC_ASSERT(Fields(line).items == Fields(tabbed).items);
    }
  });
}

TEST(TileRow, ThePortablePathGivesTheSameAnswers) {
  const Scratch here;
  Random random(3);
  std::string text;
  std::vector<unsigned> tiles(70);
  for (int row = 0; row < 70; ++row) {
    for (unsigned& tile : tiles) tile = random.below(12);
    text += row_of(tiles, row % 3 != 0) + '\n';
  }
  const Result fast = here.run("maze check - --json", text);
  EXPECT_THAT(fast.out, HasSubstr(R"("rows":70,"columns":70)"));
  EXPECT_EQ(here.run("MAZE_PORTABLE=1 maze check - --json", text).out, fast.out);
}

}  // namespace
}  // namespace maze::test
