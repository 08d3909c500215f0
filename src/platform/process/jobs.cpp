#include "platform/process/jobs.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "platform/process/interrupts.hpp"

namespace maze::process {

int usual_jobs() {
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_jobs);
}

void run_jobs(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
              const std::function<void(std::size_t, std::size_t)>& finished) {
  const DeferredInterrupts deferred;
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;  // guards the rest
  std::condition_variable changed;
  std::vector<bool> is_done(count);
  std::size_t done = 0;
  std::exception_ptr failure;

  const auto take_jobs = [&](const std::stop_token& stop) {
    for (std::size_t job = 0; !stop.stop_requested() && (job = next++) < count;) {
      try {
        work(job);
        const std::scoped_lock lock(mutex);
        is_done[job] = true;
        ++done;
      } catch (...) {
        next = count;
        const std::scoped_lock lock(mutex);
        if (!failure) failure = std::current_exception();
      }
      changed.notify_one();
    }
  };
  std::vector<std::jthread> threads;
  while (threads.size() < std::min(count, static_cast<std::size_t>(jobs)))
    threads.emplace_back(take_jobs);

  for (std::size_t told = 0, in_order = 0; told < count;) {
    std::unique_lock lock(mutex);
    changed.wait_for(lock, std::chrono::milliseconds(200), [&] { return failure || done > told; });
    if (failure) std::rethrow_exception(failure);
    told = done;
    while (in_order < count && is_done[in_order]) ++in_order;
    lock.unlock();
    finished(told, in_order);
  }
}

}  // namespace maze::process
