#pragma once

#include <cstddef>

#include "maze/progress.hpp"

namespace maze::detail {

/// Passes on how far the carving is, at a rate that costs nothing.
class Pace {
 public:
  Pace(const Progress& progress, std::size_t total)
      : progress_(progress), total_(static_cast<double>(total)) {}

  void reached(std::size_t done) {
    if (done < next_) return;
    next_ = done + (std::size_t{1} << 18U);
    if (progress_) progress_("carving", static_cast<double>(done) / total_);
  }

  /// For long stretches of work in which nothing gets finished.
  void still_at(std::size_t done) {
    if (++calls_ % (1U << 16U) == 0 && progress_)
      progress_("carving", static_cast<double>(done) / total_);
  }

 private:
  const Progress& progress_;
  double total_;
  std::size_t next_ = 0;
  std::size_t calls_ = 0;
};

}  // namespace maze::detail
