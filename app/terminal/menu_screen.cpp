#include "terminal/menu_screen.hpp"

#include <algorithm>
#include <array>

#include "maze/difficulty.hpp"
#include "maze/text.hpp"
#include "terminal/panels.hpp"

namespace maze::terminal {
namespace {

struct MenuEntry {
  std::string_view heading;  // above it, if it is the first of its group
  std::string_view about;
  std::string_view label;
  MenuChoice choice;
};

constexpr std::array<MenuEntry, 7> menu{{
    {"The race", "be the first through a maze that you can see", "Alone", {Game::race}},
    {"", "", "Against the computer", {Game::race, Opponent::computer}},
    {"", "", "With a friend, taking turns", {Game::race, Opponent::person}},
    {"The runner", "explore hidden rooms with snakes and ladders", "Alone", {Game::runner}},
    {"", "", "Against the computer", {Game::runner, Opponent::computer}},
    {"", "", "With a friend, taking turns", {Game::runner, Opponent::person}},
    {"Today", "the same race for everyone", "The daily maze", {.is_daily = true}},
}};

constexpr int menu_entries = static_cast<int>(menu.size());

/// Draws the title and the entries from row `top` on, and returns the row of the selected one.
int draw_entries(Screen& screen, int top, int selected) {
  int row = top;
  int selected_row = row;
  screen.write({row++, 1}, "Maze Runner", {Ink::goal, true});
  for (int number = 0; const MenuEntry& entry : menu) {
    if (!entry.heading.empty()) {
      const int end = screen.write({++row, 1}, entry.heading, {Ink::plain, true});
      screen.write({row++, end}, concat(": ", entry.about));
    }
    const bool is_selected = number++ == selected;
    if (is_selected) selected_row = row;
    screen.write({row, 1}, is_selected ? "▶" : "");
    screen.write({row++, 3}, concat(' ', number, "  ", entry.label, ' '),
                 {Ink::plain, is_selected, is_selected});
  }
  return selected_row;
}

}  // namespace

void MenuScreen::draw(Screen& screen) {
  const auto [width, height] = screen.size();
  // On a short terminal the list scrolls, just far enough to show the selected entry.
  const int rows = std::max(1, height - 2);
  screen.clip({});
  const int selected_row = draw_entries(screen, 0, selected_);
  screen.clip({{0, 0}, {width, rows}});
  draw_entries(screen, std::min(0, rows - 1 - selected_row), selected_);
  screen.unclip();

  constexpr int row_below_entries = 15;
  if (!menu[static_cast<std::size_t>(selected_)].choice.is_daily) {
    screen.write({std::min(row_below_entries, height - 2), 1},
                 concat("Level ", level_, " of ", hardest_level));
  }
  if (height > row_below_entries + 3)
    screen.write({row_below_entries + 2, 1},
                 "The assignments' samples: maze play classic-race, maze play classic",
                 {Ink::quiet});
  draw_keys(screen, {{"↑↓", "choose"}, {"Enter", "play"}, {"←→", "level"}, {"q", "quit"}});
}

void MenuScreen::press(Key key, Clock::time_point /*now*/) {
  if (key == keys::up) selected_ = (selected_ + menu_entries - 1) % menu_entries;
  if (key == keys::down) selected_ = (selected_ + 1) % menu_entries;
  if (key == keys::left) level_ = std::max(level_ - 1, easiest_level);
  if (key == keys::right) level_ = std::min(level_ + 1, hardest_level);
  if (key == keys::enter || key == ' ') choose(selected_);
  if (key >= '1' && key < '1' + menu.size()) choose(static_cast<int>(key - '1'));
  has_quit_ = key == 'q' || key == 'Q' || key == keys::escape;
}

void MenuScreen::choose(int entry) {
  choice_ = menu[static_cast<std::size_t>(entry)].choice;
  choice_->level = level_;
}

}  // namespace maze::terminal
