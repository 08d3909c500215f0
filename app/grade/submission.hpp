#pragma once

#include <stdexcept>

#include "grade/dialogue.hpp"

// From what a student handed in to a command that runs it.
namespace maze::grading {

/// How every submission is built and run. `docs/teaching.md` gives the rules for the commands.
struct GradeOptions {
  std::string build{};  ///< Empty for g++
  std::string run{};    ///< Empty for the program itself
  process::Clock::duration timeout = std::chrono::seconds(15);
  std::size_t memory = process::Limits().memory;
  const process::Sandbox* sandbox = nullptr;
  std::filesystem::path class_folder{};  ///< For `link_on_way_to`
};

/// Why a submission cannot be run. The text may be the compiler's.
class CannotRun : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The deepest folder that holds all the submissions, going by their names.
std::filesystem::path class_folder_of(const std::vector<std::string>& submissions);

/// The name of a link between the class's folder and a submission, or of the submission if it is
/// one. It is taken to be the student's, and may lead to a classmate's work. Empty if there is
/// none. An empty `class_folder` stands for the one that holds the submission.
std::filesystem::path link_on_way_to(const std::filesystem::path& submission,
                                     const std::filesystem::path& class_folder);

/// Copies a submission into `build_area`, which is empty, and builds it there if it is a folder or
/// a C++ file. Throws `CannotRun`.
Program prepare_submission(const std::filesystem::path& submission, const GradeOptions& options,
                           const std::filesystem::path& build_area);

}  // namespace maze::grading
