#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <span>

// A few bytes of a picture can make a decoder work for minutes or take gigabytes, in more ways than
// can be foreseen, and a decoder cannot be interrupted. So it runs in a process that can be ended.
namespace maze::detail {

struct Budget {
  double seconds;     ///< Of processor time, so that a busy machine gives the same answer
  std::size_t bytes;  ///< Of memory, on top of what the process starts with
};

/// A copy of this process that does one job, and ends when that is done or the budget is spent.
class BudgetedJob {
 public:
  using Send = std::function<void(std::span<const std::byte>)>;
  enum class End : std::uint8_t { finished, failed, out_of_time, out_of_memory };

  BudgetedJob(Budget budget, const std::function<void(const Send&)>& job);
  BudgetedJob(const BudgetedJob&) = delete;
  BudgetedJob& operator=(const BudgetedJob&) = delete;
  ~BudgetedJob();

  /// Fills the buffer with what the job sends next. False if the job ended first.
  [[nodiscard]] bool receive(std::span<std::byte> buffer) const;
  /// Stops listening, and waits for the process to end.
  End wait();

 private:
  pid_t process_ = -1;
  int pipe_ = -1;
};

}  // namespace maze::detail
