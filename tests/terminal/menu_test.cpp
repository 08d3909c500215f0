#include "support/screens.hpp"
#include "terminal/menu_screen.hpp"

namespace maze::test {
namespace {

using terminal::MenuChoice;
using terminal::MenuScreen;
using terminal::Opponent;

std::optional<MenuChoice> chosen_by(std::string_view keys) {
  MenuScreen menu;
  type(menu, keys);
  EXPECT_TRUE(menu.is_closed()) << keys;
  return menu.choice();
}

TEST(Menu, ShowsBothGamesAndTheDailyMaze) {
  MenuScreen menu;
  EXPECT_EQ(shown(menu, {60, 18}),
            " Maze Runner\n\n"
            " The race: be the first through a maze that you can see\n"
            " ▶  1  Alone\n"
            "    2  Against the computer\n"
            "    3  With a friend, taking turns\n\n"
            " The runner: explore hidden rooms with snakes and ladders\n"
            "    4  Alone\n"
            "    5  Against the computer\n"
            "    6  With a friend, taking turns\n\n"
            " Today: the same race for everyone\n"
            "    7  The daily maze\n\n"
            " Level 2 of 5\n\n"
            " ↑↓ choose  Enter play  ←→ level  q quit\n");
}

TEST(Menu, TakesArrowsOrADigit) {
  EXPECT_EQ(chosen_by("\n"), MenuChoice{});
  EXPECT_EQ(chosen_by("x08v\n"), (MenuChoice{Game::race, Opponent::computer}));
  EXPECT_EQ(chosen_by(">>>>>><6"), (MenuChoice{Game::runner, Opponent::person, false, 4}));
  EXPECT_EQ(chosen_by("<<4"), (MenuChoice{Game::runner, Opponent::nobody, false, 1}));
  EXPECT_EQ(chosen_by("^\n"), MenuChoice{.is_daily = true});
  EXPECT_EQ(chosen_by("q"), std::nullopt);
}

TEST(Menu, KeepsTheSelectedEntryInViewOnAShortTerminal) {
  MenuScreen menu;
  for (char number = '1'; number <= '7'; ++number, type(menu, "v"))
    EXPECT_THAT(shown(menu, {40, 6}, false), HasSubstr(std::string(">  ") + number));
}

}  // namespace
}  // namespace maze::test
