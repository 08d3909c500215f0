#pragma once

#include <string>

#include "maze/answer.hpp"

namespace maze::grading {
struct Grade;
}  // namespace maze::grading

namespace maze::arena {
struct Entry;
}  // namespace maze::arena

// The JSON that replay, grade and arena print, one object to a line. Its keys are a promise.
namespace maze::cli {

std::string replay_json(const Verdict& verdict);

std::string grade_json(const grading::Grade& grade, std::uint64_t seed);

std::string arena_json(const arena::Entry& entry);

}  // namespace maze::cli
