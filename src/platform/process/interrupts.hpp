#pragma once

#include <sys/types.h>

#include <exception>
#include <functional>

// Ctrl-C and its like do not reach other process groups, so we end those ourselves.
namespace maze::process {

/// Calls `start`, with signals blocked, for the leader of a new group. An interrupt then ends that
/// group before it does whatever it did before.
pid_t start_watched_group(const std::function<pid_t()>& start);

/// Ends a whole group, and returns its leader's status as `waitpid` gives it.
int end_watched_group(pid_t group);

/// Unwinds the work that a deferred interrupt has cut short.
class Interrupted : public std::exception {};

/// While this lives, an interrupt ends the groups but takes its course only in the destructor, so
/// that temporary files can be removed first. These do not nest.
class DeferredInterrupts {
 public:
  DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts&) = delete;
  DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
  ~DeferredInterrupts();
};

/// Throws `Interrupted` if an interrupt has been deferred.
void throw_if_interrupted();

}  // namespace maze::process
