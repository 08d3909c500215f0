#pragma once

#include <cstddef>
#include <functional>

namespace maze::process {

/// The most jobs at once. Each holds several file descriptors.
inline constexpr int most_jobs = 128;

/// One job for each core.
int usual_jobs();

/// Calls `work` with each number below `count`, on up to `jobs` threads, with interrupts deferred.
/// `finished` is called on the caller's thread whenever one is done, and now and then, with how
/// many are done and how many of the first ones are done without a gap. The first exception is
/// passed on.
void run_jobs(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
              const std::function<void(std::size_t done, std::size_t done_in_order)>& finished);

}  // namespace maze::process
