#include "maze/check.hpp"
#include "maze/generate.hpp"
#include "maze/image.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

TEST(TextMask, GivesAMazeWhoseLettersAreAllJoined) {
  for (const char* shape : {"square", "hex", "triangle"}) {
    const Layout word = generate({.shape = shape, .mask_picture = text_mask("Hi 迷")}).layout;
    EXPECT_THAT(check(Document{word}).findings, IsEmpty()) << shape;
  }
}

}  // namespace
}  // namespace maze::test
