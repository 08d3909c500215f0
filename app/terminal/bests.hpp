#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "maze/session.hpp"

namespace maze::terminal {

/// `1:05`, or with tenths `1:05.3`.
std::string clock_text(std::chrono::milliseconds time, bool tenths = false);

/// `★★☆`
std::string stars_text(int stars);

/// One person's best time and most stars for each level, and for each day's maze.
class Bests {
 public:
  /// `file` has a line for each: milliseconds, stars and a name. It need not exist yet.
  explicit Bests(std::filesystem::path file) : file_(std::move(file)) {}

  /// Enters the result of a player who has arrived, and says how it compares. `day` is set for the
  /// daily maze. Throws if the file cannot be written.
  [[nodiscard]] std::string enter(const Session& session, int player,
                                  std::chrono::milliseconds time,
                                  std::optional<std::chrono::sys_days> day) const;

 private:
  std::filesystem::path file_;
};

}  // namespace maze::terminal
