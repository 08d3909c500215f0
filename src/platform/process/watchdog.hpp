#pragma once

#include <sys/types.h>

#include <atomic>
#include <span>

namespace maze::process {

/// Starts a process that outlives this one only to kill the process groups that are then listed in
/// the returned slots, where 0 stands for none. So not even `kill -9` leaves a program running.
/// Throws `std::system_error`.
std::span<std::atomic<pid_t>> start_watchdog(std::size_t slot_count);

}  // namespace maze::process
