#include <sstream>

#include "games/record/save.hpp"
#include "maze/bot_clock.hpp"
#include "maze/braille.hpp"
#include "maze/solve.hpp"
#include "maze/wording.hpp"
#include "support/generators.hpp"
#include "support/screens.hpp"
#include "terminal/game_screen.hpp"

namespace maze::test {
namespace {

using namespace detail;

Layout any_small_shape() {
  GenerateOptions kind = any_of(std::vector<GenerateOptions>{
      {.shape = "hex"}, {.shape = "triangle"}, {.shape = "round"}, {.weave = true}});
  const int side = any_number(4, 6);
  kind.size = Size{side, side};
  kind.loops = any_number(0, 1) / 2.0;
  kind.seed = static_cast<unsigned>(any_number(0, 1000));
  return generate(kind).layout;
}

/// Three hexagons, joined from the left one to the right by way of the lower middle one.
const std::string three_hexagons =
    R"({"format":"maze-runner","version":1,"shape":"hex","starts":["0,0"],"goals":["0,2"],"places":[
  {"name":"0,2","links":{"SW":"0,1"}}, {"name":"0,0","links":{"SE":"0,1"}}, {"name":"0,1","links":{"NW":"0,0","NE":"0,2"}}]})";

Layout shape_of(const std::string& json) { return document_of(json).layout; }

TEST(ShapePlay, BotsArriveAndTheSaveAndTheJsonGiveTheSameMaze) {
  for_all_cases([] {
    const Layout layout = any_small_shape();
    RC_ASSERT(shape_of(text_of(layout, native_format(layout))) == layout);
    Session session({layout, {.fog = any_flag(), .bots = {{0, any_of(bots)}, {1, Bot::explorer}}}});
    while (move_bot_on_turn(session) != nullptr) {
    }
    RC_ASSERT(session.match().winners().size() == 1U);
    std::stringstream save;
    write_save(save, session);
    RC_ASSERT(save.view().starts_with("maze-save 2\n"));
    const Session again = read_save(save, "g", {});
    RC_ASSERT(again.match().layout() == layout && again.match().steps() == session.match().steps());
  });
}

TEST(ShapePlay, ADiagonalIsBlockedInOtherMazes) {
  for (const std::string& maze : {std::string("S X\nX E\n"), small_runner})
    EXPECT_EQ(Match(maze_of(maze)).move(Direction::south_east), Outcome::blocked);
}

TEST(ShapePlay, InLineModeAWordIsOneMove) {
  const Scratch here;
  here.write("m", three_hexagons);
  const Result result = here.run("maze play m --save g --history h", "E EE SE northeast");
  EXPECT_EQ(result.status, 0);
  for (const char* part :
       {"You are in cell 0,0, you can go", "You cannot go East", "'EE' is not a move",
        "you can go Northeast or Northwest", "You took 2 steps", " P ", " E "})
    EXPECT_THAT(result.out, HasSubstr(part));
  EXPECT_THAT(result.err, HasSubstr("Type NE, SE, SW or NW, help"));
  EXPECT_THAT(here.run("maze solve m").out, HasSubstr("Cells:      0,0 0,1 0,2"));
  EXPECT_THAT(here.read("g"), testing::AllOf(HasSubstr("maze shape\n| hex\n| 0,0 SE 0,1\n"),
                                             testing::EndsWith("1 SE\n1 NE\n")));
  for (const std::string answer :
       {"cat h", "echo SE NE", "echo 0,0 0,1 0,2", "maze solve m", "maze solve m --json"})
    EXPECT_EQ(here.run(answer + " | maze replay m --moves -").status, 0) << answer;
}

TEST(ShapePlay, PrintsOnlyAWindowOfCellsThatLieFarApart) {
  const std::string far = R"({"name":"30000,30000","links":{}},)";
  const Layout layout =
      shape_of(std::string(three_hexagons).insert(three_hexagons.find(R"({"name")"), far));
  const Session session({layout});
  EXPECT_THAT(board_text(BrailleShape::for_game(layout), Sight(session)),
              testing::AllOf(HasSubstr("P"), testing::SizeIs(testing::Lt(2000))));
}

TEST(ShapePlay, FogHidesWhatIsMoreThanTwoMovesAway) {
  const Layout layout = generate({.size = Size{6, 6}, .shape = "round"}).layout;
  const Session session({layout, {.fog = true}});
  const Sight sight(session);
  for (Place cell = 0; cell < layout.place_count(); ++cell)
    EXPECT_EQ(sight.has_seen(cell), solve(layout, layout.starts()[0], cell).moves <= 2U);
  const BrailleShape board = BrailleShape::for_game(layout);
  EXPECT_THAT(board_text(board, sight), Not(HasSubstr("E")));
  EXPECT_THAT(board_text(board, Sight::through(session, {})), HasSubstr("E"));
}

TEST(ShapePlay, OnTheFullScreenAnArrowTakesTheOnlyExitThatWay) {
  terminal::GameScreen game(Session({shape_of(three_hexagons)}), {.keep_history = false});
  type(game, ">^");
  EXPECT_THAT(shown(game),
              HasSubstr("Two ways lead there: press 9 for Northeast or 7 for Northwest."));
  type(game, "9");
  EXPECT_THAT(shown(game), HasSubstr("Shortest route: SE NE"));
}

TEST(ShapeJson, IsRefusedWhereItIsWrong) {
  const auto error_with = [](const std::string& from, const std::string& to) {
    return read_error(
        std::string(three_hexagons).replace(three_hexagons.find(from), from.size(), to));
  };
  EXPECT_THAT(error_with(R"("SW":"0,1")", R"("SW":"5,5")"), HasSubstr("there is no cell 5,5"));
  EXPECT_THAT(error_with(R"("SW")", R"("SSW")"), HasSubstr("'SSW' is not one of the eight"));
  EXPECT_THAT(error_with(R"("SW":"0,1")", ""), HasSubstr("0,1"));
  EXPECT_THAT(error_with("hex", "octagon"), HasSubstr("'octagon' is not a shape"));
}

}  // namespace
}  // namespace maze::test
