#pragma once

#include "maze/layout.hpp"
#include "terminal/terminal.hpp"

namespace maze::terminal {

/// The level of a new maze where nobody has chosen one.
inline constexpr int usual_level = 2;

enum class Opponent : std::uint8_t { nobody, computer, person };

/// The game that was picked from the menu.
struct MenuChoice {
  Game game = Game::race;
  Opponent opponent = Opponent::nobody;
  bool is_daily = false;
  int level = usual_level;  ///< The daily maze has a level of its own

  friend bool operator==(const MenuChoice&, const MenuChoice&) = default;
};

/// What `maze play` opens with when it has no maze: which game, and against whom.
class MenuScreen : public Page {
 public:
  void draw(Screen& screen) override;
  void press(Key key, Clock::time_point now) override;
  std::optional<Clock::time_point> advance(Clock::time_point /*now*/) override { return {}; }
  [[nodiscard]] bool is_closed() const override { return has_quit_ || choice_; }

  /// Nothing if the player quit.
  [[nodiscard]] const std::optional<MenuChoice>& choice() const { return choice_; }

 private:
  void choose(int entry);

  int selected_ = 0;
  int level_ = usual_level;
  bool has_quit_ = false;
  std::optional<MenuChoice> choice_;
};

}  // namespace maze::terminal
