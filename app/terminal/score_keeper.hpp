#pragma once

#include "terminal/bests.hpp"
#include "terminal/terminal.hpp"

namespace maze::terminal {

/// Times a game from a person's first move, and judges the result of someone who plays alone.
class ScoreKeeper {
 public:
  /// Without a file, no bests are kept.
  explicit ScoreKeeper(std::filesystem::path bests_file) : bests_file_(std::move(bests_file)) {}

  /// Begins with a maze. Only one that was made for a level or a day counts for the bests.
  void begin(bool counts, std::optional<std::chrono::sys_days> day = {});
  /// Sets the clock back, for another try from the start.
  void reset() {
    started_.reset();
    elapsed_ = {};
  }
  /// From now on, this maze does not count for the bests.
  void disqualify() { counts_ = false; }
  /// Starts the clock, unless it is running.
  void start(Clock::time_point now) { started_ = started_.value_or(now - elapsed_); }
  /// Brings the clock up to date, and tells when it next shows another second.
  std::optional<Clock::time_point> advance(Clock::time_point now);
  /// Stops the clock at the end of a game. Returns what to say of the result, if anything.
  std::string finish(const Session& session, Clock::time_point now);

  [[nodiscard]] std::chrono::milliseconds elapsed() const { return elapsed_; }

 private:
  std::filesystem::path bests_file_;
  std::optional<std::chrono::sys_days> day_;
  bool counts_ = false;
  std::optional<Clock::time_point> started_;
  std::chrono::milliseconds elapsed_{};
};

}  // namespace maze::terminal
