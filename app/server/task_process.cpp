#include "server/task_process.hpp"

#include <unistd.h>

#include "maze/text.hpp"
#include "platform/process/child.hpp"

namespace maze::server {
namespace {

Refusal refusal_after(process::Ending ending) {
  using enum process::Ending::Kind;
  const auto too_much = [](const std::string& what) -> Refusal {
    return {413, "too-large", "This would take more than the server gives a request: " + what};
  };
  if (ending.kind == out_of_time) return too_much(concat(limit::task_time.count(), " seconds."));
  if (ending.kind == out_of_memory)
    return too_much(concat(limit::task_memory >> 20U, " MiB of memory."));
  if (ending.kind == too_much_output)
    return too_much(concat("an answer of ", limit::answer_bytes >> 20U, " MiB."));
  return {500, "failed", "The work on this request broke off. Its file may be damaged."};
}

}  // namespace

Response run_in_child(Task task, const std::atomic<bool>& is_stopping) try {
  const auto is_unwanted = [&] {
    return is_stopping || (task.is_abandoned && task.is_abandoned());
  };
  if (is_unwanted()) return response_for(abandoned());
  // The link in /proc leads to this very version, even once a newer one has been installed.
  process::Child child(
      {.command = concat("exec /proc/", ::getpid(), "/exe ", request_argument, ' ', task.route),
       .folder = "/",
       .limits = {.memory = limit::task_memory, .output = limit::answer_bytes},
       .stays_in_session = true});
  child.send(std::exchange(task.body, {}));
  child.close_input();
  for (const auto deadline = Clock::now() + limit::task_time; !child.ending();) {
    child.wait(Clock::now() + std::chrono::milliseconds(50));
    if (is_unwanted()) return response_for(abandoned());
    if (Clock::now() > deadline) child.stop(process::Ending::Kind::out_of_time);
  }
  const process::Ending ending = child.finish(Clock::now());
  if (ending != process::Ending{}) return response_for(refusal_after(ending));
  return read_response(std::move(child.output()));
} catch (const std::exception&) {
  return response_for(task_failed());
}

}  // namespace maze::server
