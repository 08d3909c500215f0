#include "server/protocol/task_queue.hpp"

namespace maze::server {

bool MemoryBudget::has_room(const std::string& client, std::size_t bytes) const {
  const auto held = counts_->by_client.find(client);
  return counts_->total + bytes <= limit::held_bytes &&
         (held == counts_->by_client.end() || held->second + bytes <= limit::held_bytes / 2);
}

MemoryBudget::Share MemoryBudget::take(const std::string& client, std::size_t bytes) {
  counts_->total += bytes;
  counts_->by_client[client] += bytes;
  return {nullptr, [counts = counts_, client, bytes](void* /*nothing*/) {
            counts->total -= bytes;
            counts->by_client[client] -= bytes;
            if (counts->by_client[client] == 0) counts->by_client.erase(client);
          }};
}

void TaskQueue::require_room(const std::string& client) {
  waiting_.remove_if([](const Job& job) {
    const bool is_abandoned = job.task.is_abandoned && job.task.is_abandoned();
    if (is_abandoned) job.respond(response_for(abandoned()));
    return is_abandoned;
  });
  const auto own = static_cast<std::size_t>(std::ranges::count(waiting_, client, &Job::client));
  if (waiting_.size() >= limit::waiting_tasks || own >= limit::waiting_tasks / 2)
    throw server_is_busy();
}

void TaskQueue::submit(const std::string& client, Task task, Respond respond) {
  require_room(client);
  std::uint64_t turn = turn_;
  for (const auto* jobs : {&running_, &waiting_}) {
    for (const Job& job : *jobs) turn = job.client == client ? std::max(turn, job.turn + 1) : turn;
  }
  const bool is_light = task.route != "book" && task.body.size() <= limit::small_bytes;
  waiting_.insert(
      std::ranges::find_if(waiting_, [turn](const Job& job) { return job.turn > turn; }),
      {client, turn, is_light, std::move(task), std::move(respond)});
  start_jobs();
}

void TaskQueue::start_jobs() {
  while (running_.size() < limit::workers) {
    const auto heavy =
        static_cast<std::size_t>(std::ranges::count(running_, false, &Job::is_light));
    const auto job = std::ranges::find_if(
        waiting_, [heavy](const Job& next) { return next.is_light || heavy + 1 < limit::workers; });
    if (job == waiting_.end()) return;
    running_.splice(running_.end(), waiting_, job);
    // A light job that passes heavy ones must not put newcomers behind them.
    turn_ =
        std::max(turn_, waiting_.empty() ? job->turn : std::min(job->turn, waiting_.front().turn));
    run_(std::move(job->task), [this, job](Response response) {
      const Respond respond = std::move(job->respond);
      running_.erase(job);
      respond(std::move(response));
      start_jobs();
    });
  }
}

}  // namespace maze::server
