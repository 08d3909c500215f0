#include "formats/tile_row.hpp"

#include <rapidcheck.h>

#include "support/support.hpp"

namespace maze::test {
namespace {

using namespace detail;

std::string random_row(Random& random, std::size_t length, bool spaced) {
  std::string line;
  for (std::size_t tile = 0; tile < length; ++tile) {
    if (spaced && tile > 0) line += ' ';
    line += "XWXWXWXWXWSE"[random.below(12)];
  }
  return line;
}

TEST(TileRow, TheFastPathAgreesWithTheTolerantOneOrDeclines) {
  if (!can_pack_rows()) GTEST_SKIP() << "no AVX2";
  for_random_cases([](Random& random, int /*size*/) {
    for (const std::size_t length : {1U, 2U, 31U, 32U, 33U, 34U, 63U, 64U, 65U, 66U, 129U}) {
      std::string text = random_row(random, length, random.below(2) == 0);
      const bool damaged = random.below(2) == 0;
      if (damaged) text[random.below(text.size())] = static_cast<char>(random.below(256));
      const std::size_t size = text.size();
      text += "\nQ" + random_row(random, 64, false);  // what follows the line must not matter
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
  for_random_cases([](Random& random, int /*size*/) {
    for (const std::size_t length : {16U, 17U, 31U, 32U, 33U, 48U, 62U, 63U}) {
      std::string line;
      while (line.size() < length) line += "  AB1*"[random.below(6)];
      if (random.below(2) == 0) line[random.below(length)] = static_cast<char>(random.below(256));
      const std::string tabbed = line + '\t';  // which only the plain path takes
      RC_ASSERT(Fields(line).items == Fields(tabbed).items);
    }
  });
}

TEST(TileRow, ThePortablePathGivesTheSameAnswers) {
  const Scratch here;
  Random random(3);
  std::string text;
  for (int row = 0; row < 70; ++row) text += random_row(random, 70, row % 3 != 0) + '\n';
  const Result fast = here.run("maze check - --json", text);
  EXPECT_THAT(fast.out, HasSubstr(R"("rows":70,"columns":70)"));
  EXPECT_EQ(here.run("MAZE_PORTABLE=1 maze check - --json", text).out, fast.out);
}

}  // namespace
}  // namespace maze::test
