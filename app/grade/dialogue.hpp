#pragma once

#include <functional>

#include "grade/input_style.hpp"
#include "platform/process/child.hpp"

// One run of a student's program on one trial.
namespace maze::grading {

/// A program that is ready to run in any folder.
struct Program {
  std::string command;
  std::vector<std::pair<std::string, std::string>> variables{};
  process::Clock::duration timeout{};  ///< For one run
  std::size_t memory = process::Limits().memory;
  const process::Sandbox* sandbox = nullptr;
  std::filesystem::path folder{};   ///< The private copy of the submission
  process::Paths teachers_files{};  ///< Those that the command names
};

/// A line that the program read, and what it printed before it read another.
struct Exchange {
  std::string typed;
  std::string reply;  ///< Without a terminal's escape sequences
};

/// What happened in a run.
struct Transcript {
  std::vector<Exchange> exchanges;  ///< Nothing is typed in the first
  std::size_t first_move = 0;       ///< Its index in `exchanges`, which may stop short of it
  process::Ending ending{};
  /// Whether the program was seen to wait for each line. If not, a reply may come late.
  bool is_synchronised = true;
  std::optional<std::string> history{};  ///< The file that it left

  /// What it printed after so many moves, or for 0, before the first. Nothing if it did not read
  /// that many.
  [[nodiscard]] std::optional<std::string> reply_after(std::size_t moves) const;
};

/// Runs the program in an empty folder with the maze, and types each line when it is wanted.
/// The input stays open. `should_continue`, if given, is asked before the first move whether to go
/// on.
Transcript run_dialogue(const Program& program, const InputStyle& style, const Trial& trial,
                        const std::function<bool(const Transcript&)>& should_continue = {});

}  // namespace maze::grading
