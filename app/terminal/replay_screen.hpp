#pragma once

#include "maze/session.hpp"
#include "terminal/maze_view.hpp"
#include "terminal/terminal.hpp"

namespace maze::terminal {

/// Steps through the moves of a game, by hand or by itself.
class ReplayScreen : public Page {
 public:
  explicit ReplayScreen(const Session& session);

  void draw(Screen& screen) override;
  void press(Key key, Clock::time_point now) override;
  std::optional<Clock::time_point> advance(Clock::time_point now) override;
  [[nodiscard]] bool is_closed() const override { return closed_; }

 private:
  void rewind();
  void go_to(std::size_t step);

  const Session& session_;
  Session shown_;  // at the step shown
  MazeView view_;
  std::optional<Clock::time_point> due_;  // set while it plays by itself
  bool closed_ = false;
};

}  // namespace maze::terminal
