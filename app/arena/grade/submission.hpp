#pragma once

#include <stdexcept>

#include "arena/grade/conversation.hpp"

// From what a student handed in to a command that runs it.
namespace maze::arena {

/// How every submission is built and run. `docs/teaching.md` gives the rules for the commands.
struct Procedure {
  std::string build{};  ///< Empty for g++
  std::string run{};    ///< Empty for the program itself
  Clock::duration timeout = std::chrono::seconds(15);
  std::size_t memory = Limits().memory;
};

/// Why a submission cannot be run. The text may be the compiler's.
class Unrunnable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Copies a folder or a C++ file into `workshop`, which is empty, and builds it there. Any other
/// file is the program as it is. Throws `Unrunnable`.
Program prepare_submission(const std::filesystem::path& submission, const Procedure& procedure,
                           const std::filesystem::path& workshop);

}  // namespace maze::arena
