#pragma once

#include <fmt/format.h>

#include <memory>

#include "cli/program_seats.hpp"
#include "maze/unicode.hpp"
#include "platform/process/child.hpp"
#include "platform/process/jobs.hpp"
#include "platform/process/sandbox.hpp"

// The options of the commands that run other people's programs.
namespace maze::cli {

inline double seconds_in(process::Clock::duration time) {
  return std::chrono::duration<double>(time).count();
}

/// The help ends with the present value of `target`, as the default.
inline Option timeout_option(std::string_view help, process::Clock::duration& target) {
  return {"--timeout", "S", fmt::format("{}; by default {:g}", help, seconds_in(target)),
          [&target](const std::string& given) {
            const auto seconds = parse_decimal(given);
            const bool is_in_range = seconds && *seconds >= 0.001 && *seconds <= 86'400;
            if (!is_in_range)
              throw Error(quote(given) + " is not a number of seconds from 0.001 to 86400");
            target = std::chrono::duration_cast<process::Clock::duration>(
                std::chrono::duration<double>(*seconds));
          }};
}

inline Option memory_option(std::size_t& bytes) {
  return {"--memory", "MB",
          fmt::format("The megabytes of resident memory that a program may use; by default {}",
                      bytes / process::megabyte),
          [&bytes](const std::string& given) {
            bytes = number_between<std::size_t>(given, 1, 1'000'000) * process::megabyte;
          }};
}

inline Option jobs_option(int& jobs) {
  return number("--jobs", "How many programs run at once; by default, one for each core", jobs, 1,
                process::most_jobs);
}

/// Nothing under `--no-sandbox`.
inline std::shared_ptr<const process::Sandbox> open_sandbox(const SandboxOptions& options,
                                                            process::Policy policy) {
  if (!options.is_confined) return nullptr;
  policy.allowed.assign(options.allowed.begin(), options.allowed.end());
  return std::make_shared<const process::Sandbox>(policy);
}

}  // namespace maze::cli
