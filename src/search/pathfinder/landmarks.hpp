// Landmark (ALT) estimates for A* in the core of a contraction hierarchy.
#pragma once

#include <array>

#include "search/pathfinder/contraction.hpp"

namespace maze::detail {

/// The distances from a few corners that are far apart to all of a hierarchy's core. Two corners
/// are at least as far apart as their distances from a landmark differ, which guides A* around the
/// walls. Distances are rounded down to 14 bits, so that a few vector instructions compare them
/// all.
class CoreLandmarks {
 public:
  using Distances = std::array<std::int16_t, 16>;

  explicit CoreLandmarks(const Hierarchy& hierarchy);

  /// A goal that lies some way beyond each of several ranks in the core.
  class Goal {
   public:
    explicit Goal(const CoreLandmarks& landmarks) : landmarks_(landmarks) {
      nearest_.fill(INT16_MAX);
    }

    void add(std::uint32_t rank, Length beyond) {
      const Distances& gate = landmarks_[rank];
      const auto more = static_cast<std::int16_t>(std::min(beyond >> landmarks_.shift_, farthest));
      for (std::size_t i = 0; i < gate.size(); ++i) {
        nearest_[i] = std::min(nearest_[i], static_cast<std::int16_t>(gate[i] + more));
        farthest_[i] = std::max(farthest_[i], static_cast<std::int16_t>(gate[i] - more));
      }
    }

    /// No way from a rank in the core to the goal is shorter.
    [[nodiscard]] Length least_from(std::uint32_t rank) const {
      const Distances& here = landmarks_[rank];
      std::int16_t least = 1;
      for (std::size_t i = 0; i < here.size(); ++i) {
        const auto short_of = static_cast<std::int16_t>(nearest_[i] - here[i]);
        const auto past = static_cast<std::int16_t>(here[i] - farthest_[i]);
        const std::int16_t apart = short_of > past ? short_of : past;
        least = apart > least ? apart : least;
      }
      return Length{least - 1} << landmarks_.shift_;  // 1 is what rounding may have added
    }

   private:
    const CoreLandmarks& landmarks_;
    Distances nearest_{};
    Distances farthest_{};
  };

 private:
  /// Half the range, so that sums fit. It also stands for corners that no landmark reaches.
  static constexpr Length farthest = INT16_MAX / 2;

  [[nodiscard]] const Distances& operator[](std::uint32_t rank) const {
    return distances_[rank - core_];
  }

  std::uint32_t core_;
  int shift_ = 0;  // the bits that are rounded off
  std::vector<Distances> distances_;
};

}  // namespace maze::detail
