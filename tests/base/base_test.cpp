#include "base/bits.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "support/support.hpp"
#include "text/transcoder.hpp"

namespace maze::test {
namespace {

using namespace detail;

TEST(Text, SpellsOutWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\xC2\x9B\xFF Küche"), "a\\x1b[2J\\u009b\\xff Küche");
  EXPECT_EQ(printable("\xC0\xAF\xED\xA0\x80"), "\\xc0\\xaf\\xed\\xa0\\x80");
  EXPECT_EQ(quote(std::string(100, 'x')), '\'' + std::string(60, 'x') + "...'");
}

TEST(Text, CountsAndLists) {
  EXPECT_EQ(counted(1, "move"), "1 move");
  EXPECT_EQ(counted(1234567, "move"), "1,234,567 moves");
  EXPECT_EQ(listed({"a", "b", "c"}), "a, b and c");
  EXPECT_EQ(typo_distance("slove", "solve"), 1);
  EXPECT_EQ(typo_distance("draw", "play"), std::nullopt);
  EXPECT_EQ(folded("KÜCHE Ωμ ДОМ Łódź"), "küche ωμ дом łódź");
}

TEST(Error, HasItsFirstErrorAsItsCause) {
  const Error error({{.severity = Severity::note, .message = "skipped a title"},
                     {.message = "a typo"},
                     {.message = "another"}});
  EXPECT_EQ(error.cause().message, "a typo");
}

TEST(Bits, AppendsAcrossWordEdges) {
  Random random(1);
  Bits bits;
  std::vector<bool> plain;
  for (int piece = 0; piece < 300; ++piece) {
    const std::size_t count = random.below(65);
    const Word word = random.next() & low_bits(count);
    bits.append(word, count);
    for (std::size_t bit = 0; bit < count; ++bit) plain.push_back((word >> bit & 1U) != 0);
  }
  Bits tail;
  tail.append(bits.words(), 37, plain.size() - 37);
  for (std::size_t bit = 37; bit < plain.size(); ++bit) ASSERT_EQ(tail[bit - 37], plain[bit]);
}

TEST(Random, NeverChanges) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);  // the published first value of SplitMix64
  EXPECT_EQ(random.below(1000), 431);
}

TEST(Unicode, KnowsCaseAndWidthInEveryScript) {
  EXPECT_EQ(folded("ȘȚ ԱԲ ΆΣ ҐӘ Ａ"), "șț աբ άσ ґә ａ");
  EXPECT_EQ(folded("ıİI"), "ıİi");
  EXPECT_EQ(folded("οδός"), folded("ΟΔΌΣ"));
  EXPECT_EQ(display_width("\u05E9\u05B8\u0915\u0941\u231A"), 4);
  EXPECT_EQ(printable("\uFFFE\U0001FFFF\xF4\x90\x80\x80"), R"(\ufffe\U0001ffff\xf4\x90\x80\x80)");
  for (const char32_t blank :
       std::u32string_view(U"\x85\u00A0\u1680\u2000\u2007\u200A\u200B\u2028\u202F\u205F\u3000"))
    EXPECT_TRUE(is_blank(blank)) << std::uint32_t{blank};
}

TEST(Transcoder, JoinsACharacterThatIsSplitAndShowsABrokenOne) {
  using namespace std::string_view_literals;
  auto transcoder = Transcoder::for_stream("\xFF\xFE").value();
  std::string text;
  EXPECT_TRUE(transcoder.convert("S\0\x3D\xD8\x00"sv, text));
  EXPECT_TRUE(transcoder.is_unfinished());
  EXPECT_FALSE(transcoder.convert("\xDE\x3D\xD8W\0"sv, text));
  EXPECT_EQ(text, "S\U0001F600");
  EXPECT_FALSE(Transcoder::for_stream("S X E"));
  EXPECT_THAT(read_error("K\xFC"
                         "che * * * * *\n"),
              HasSubstr("save the file as UTF-8"));
}

}  // namespace
}  // namespace maze::test
