#include "terminal/terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>

#include "maze/diagnostic.hpp"

// Last, as their macros take many common words.
#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace maze::terminal {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

volatile std::sig_atomic_t caught = 0;

void on_signal(int number) { caught = number; }

/// For each `Ink` after `plain`: its colour among 256, and among 8.
constexpr std::array<std::pair<short, short>, 6 + player_inks> colours{{
    {244, -1},
    {67, COLOR_BLUE},
    {203, COLOR_RED},
    {42, COLOR_GREEN},
    {178, COLOR_YELLOW},
    {170, COLOR_MAGENTA},
    {39, COLOR_CYAN},
    {214, COLOR_YELLOW},
    {213, COLOR_MAGENTA},
    {78, COLOR_GREEN},
    {167, COLOR_RED},
    {141, COLOR_BLUE},
}};

constexpr std::array<std::pair<int, Key>, 13> named_keys{{
    {KEY_UP, keys::up},
    {KEY_RIGHT, keys::right},
    {KEY_DOWN, keys::down},
    {KEY_LEFT, keys::left},
    {KEY_SR, keys::up + keys::shifted},
    {KEY_SRIGHT, keys::right + keys::shifted},
    {KEY_SF, keys::down + keys::shifted},
    {KEY_SLEFT, keys::left + keys::shifted},
    {KEY_HOME, keys::home},
    {KEY_END, keys::end},
    {KEY_PPAGE, keys::page_up},
    {KEY_NPAGE, keys::page_down},
    {KEY_ENTER, keys::enter},
}};

class Curses {
 public:
  explicit Curses(bool colour) {
    // Ours are set first, so that curses leaves these signals alone. It does handle Ctrl-Z.
    for (const int number : ending_signals) std::signal(number, on_signal);
    std::setlocale(LC_CTYPE, "");
    unicode_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr) throw Error("cannot use this terminal", "play with --line");
    cbreak();
    noecho();
    keypad(stdscr, true);
    curs_set(0);
    set_escdelay(50);
    colour_ = colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (std::size_t i = 0; colour_ && i < colours.size(); ++i)
      init_pair(static_cast<short>(i + 1), COLORS >= 256 ? colours[i].first : colours[i].second,
                -1);
  }
  Curses(const Curses&) = delete;
  Curses& operator=(const Curses&) = delete;
  ~Curses() {
    endwin();
    delscreen(screen_);
    for (const int number : ending_signals) std::signal(number, SIG_DFL);
    if (caught != 0) std::raise(caught);
  }

  void show(Page& page) const {
    Screen screen({getmaxx(stdscr), getmaxy(stdscr)}, unicode_);
    page.draw(screen);
    werase(stdscr);
    for (int row = 0; row < screen.size().height; ++row) {
      for (int column = 0; column < screen.size().width; ++column) {
        const auto& [glyph, style, marks] = screen.at({row, column});
        if (glyph == 0) continue;
        std::wstring text(1, static_cast<wchar_t>(glyph));
        text.append(marks.begin(), marks.end());
        cchar_t cell{};
        setcchar(&cell, text.data(), (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0),
                 colour_ ? static_cast<short>(style.ink) : short{0}, nullptr);
        mvwadd_wch(stdscr, row, column, &cell);
      }
    }
    wrefresh(stdscr);
  }

  /// The next key, or nothing after the wait or a change of size.
  static std::optional<Key> read(std::chrono::milliseconds wait) {
    wtimeout(stdscr, static_cast<int>(wait.count()));
    const int code = wgetch(stdscr);
    for (const auto& [named, key] : named_keys) {
      if (code == named) return key;
    }
    if (code == '\f') clearok(stdscr, true);
    return code >= 0 && code < 0x80 && code != '\f' ? std::optional{static_cast<Key>(code)}
                                                    : std::nullopt;
  }

 private:
  SCREEN* screen_ = nullptr;
  bool unicode_ = false;
  bool colour_ = false;
};

}  // namespace

bool is_usable() {
  int error = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &error) != OK) return false;
  const bool moves_cursor = cursor_address != nullptr;
  del_curterm(cur_term);
  return moves_cursor;
}

void run(Page& page, bool colour) {
  using std::chrono::milliseconds;
  constexpr milliseconds longest_wait{200};  // for a signal that comes just before the wait begins
  const Curses curses(colour);
  while (!page.is_closed() && caught == 0 && isatty(STDIN_FILENO) == 1) {
    const auto due = page.advance(Clock::now());
    curses.show(page);
    const auto wait = due ? std::clamp(std::chrono::ceil<milliseconds>(*due - Clock::now()),
                                       milliseconds{0}, longest_wait)
                          : longest_wait;
    if (const auto key = Curses::read(wait)) page.press(*key, Clock::now());
  }
}

}  // namespace maze::terminal
