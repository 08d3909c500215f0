#pragma once

#include "game/bot_clock.hpp"
#include "record/recorded_game.hpp"
#include "terminal/maze_view.hpp"
#include "terminal/terminal.hpp"

namespace maze::terminal {

/// The full-screen game: it turns keys into actions of a `Session`, and draws the result.
class GameScreen : public Page {
 public:
  /// Starts the history and the save. Throws if the keyboard cannot serve all the players.
  GameScreen(detail::RecordedGame game, const Recording& recording);
  GameScreen(const GameScreen&) = delete;
  GameScreen& operator=(const GameScreen&) = delete;
  ~GameScreen() override = default;

  void draw(Screen& screen) override;
  void press(Key key, Clock::time_point now) override;
  std::optional<Clock::time_point> advance(Clock::time_point now) override;
  [[nodiscard]] bool is_closed() const override { return mode_ == Mode::closed; }

  [[nodiscard]] const detail::Session& session() const { return game_.session(); }
  /// Whether the last game in which anyone moved has a winner.
  [[nodiscard]] bool has_winner() const;
  /// What to print once the screen has closed.
  [[nodiscard]] std::string farewell() const;
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }

 private:
  enum class Mode : std::uint8_t { playing, help, offering_save, closed };

  [[nodiscard]] const Match& match() const { return session().match(); }
  [[nodiscard]] bool two_on_keyboard() const { return match().rules().live && people_.size() > 1; }
  /// The person whom the arrows move and the view follows.
  [[nodiscard]] int focus() const;

  void begin();
  void play(Key key);
  void move(int player, Direction direction);

  void report(const Step& step);
  void hint();
  void start_fresh_maze(bool harder);
  void answer_offer(Key key);
  void close();
  void draw_maze(Screen& screen, Area area);
  [[nodiscard]] std::vector<std::pair<std::string_view, std::string_view>> key_list() const;

  /// The shortest route that the end screen shows.
  struct Answer {
    Route route;
    std::vector<bool> places;
  };

  detail::RecordedGame game_;

  MazeView view_;
  std::vector<int> people_;
  Mode mode_ = Mode::playing;
  std::string message_;
  std::optional<Answer> answer_;
  detail::BotClock bots_;
  bool won_before_ = false;
  std::filesystem::path offered_save_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace maze::terminal
