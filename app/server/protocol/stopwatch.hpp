#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "server/protocol/limits.hpp"

namespace maze::server {

using Millis = std::chrono::milliseconds;

/// The time for which a round has been played.
class Stopwatch {
 public:
  explicit Stopwatch(Millis so_far = {}) : banked_(so_far) {}

  [[nodiscard]] bool is_running() const { return since_.has_value(); }
  /// It is below zero while a start in the future is awaited.
  [[nodiscard]] Millis read(Clock::time_point now) const {
    return banked_ + std::chrono::floor<Millis>(now - since_.value_or(now));
  }
  void start(Clock::time_point from) { since_ = from; }
  void stop(Clock::time_point now) {
    banked_ = std::max(banked_, read(now));
    since_.reset();
  }

 private:
  Millis banked_;
  std::optional<Clock::time_point> since_;
};

}  // namespace maze::server
