#pragma once

#include "server/protocol/clients.hpp"
#include "server/protocol/task_queue.hpp"

namespace maze::server {

inline constexpr std::string_view socket_path = "/api/socket";

/// The HTTP side of the protocol.
class Routes {
 public:
  Routes(hosting::Games& games, RateLimits& rates, RunTask run_task, Site site)
      : games_(games), rates_(rates), tasks_(std::move(run_task)), site_(std::move(site)) {}

  /// The refusal of a request whose host, origin, path or method will not do. It needs no body.
  [[nodiscard]] std::optional<Response> screen(const Request& request) const;

  /// The most that the body of a request to this path may have.
  static std::size_t body_limit(std::string_view path);
  /// The refusal of a longer one.
  static Refusal too_long(std::string_view path);
  /// Makes room for a body that is yet to be read, or throws a `Refusal`.
  MemoryBudget::Share admit(const Request& request, std::size_t bytes);
  /// Counts a response that is yet to be sent. A command's that finds no room becomes a refusal.
  MemoryBudget::Share hold(const Request& request, Response& response);

  /// Answers a request, now or later.
  void handle(Request request, const Respond& respond);

 private:
  hosting::Games& games_;
  RateLimits& rates_;
  TaskQueue tasks_;
  MemoryBudget memory_;
  Site site_;
};

}  // namespace maze::server
