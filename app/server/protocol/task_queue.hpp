#pragma once

#include <array>
#include <list>
#include <memory>
#include <unordered_map>

#include "server/protocol/messages.hpp"

namespace maze::server {

/// The commands that answer at `/api/NAME`.
inline constexpr std::array<std::string_view, 6> operation_routes{"check", "solve",    "convert",
                                                                  "draw",  "generate", "book"};

inline bool is_operation_route(std::string_view name) {
  return std::ranges::count(operation_routes, name) > 0;
}

/// A request that a child process answers.
struct Task {
  std::string route;  ///< One of `operation_routes`, or `games` to read the picture in a new game
  std::string body;
  std::function<bool()> is_abandoned{};  ///< May be asked on any thread, until the answer
};

/// Has a task done elsewhere, and later calls back on the protocol's thread.
using RunTask = std::function<void(Task, Respond)>;

/// The bytes that large requests and responses hold, in all and for each client.
class MemoryBudget {
 public:
  /// Keeps bytes counted for as long as it lives.
  using Share = std::shared_ptr<void>;

  [[nodiscard]] bool has_room(const std::string& client, std::size_t bytes) const;
  Share take(const std::string& client, std::size_t bytes);

 private:
  struct Counts {
    std::size_t total = 0;
    std::unordered_map<std::string, std::size_t> by_client;
  };
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();  // a share may outlive this
};

/// The queue of tasks. Clients take turns, and one worker is kept for tasks that are soon done.
class TaskQueue {
 public:
  explicit TaskQueue(RunTask run) : run_(std::move(run)) {}
  TaskQueue(const TaskQueue&) = delete;
  TaskQueue& operator=(const TaskQueue&) = delete;
  ~TaskQueue() = default;

  /// Throws a `Refusal` if a task from this client could not join the queue now.
  void require_room(const std::string& client);
  /// Calls `respond` in the end, also if the task was abandoned. Throws like `require_room`.
  void submit(const std::string& client, Task task, Respond respond);

 private:
  struct Job {
    std::string client;
    std::uint64_t turn;  ///< One more than that of the client's last job, or the present one
    bool is_light;
    Task task;
    Respond respond;
  };

  void start_jobs();

  RunTask run_;
  std::list<Job> waiting_;  ///< By turn
  std::list<Job> running_;
  std::uint64_t turn_ = 0;
};

}  // namespace maze::server
