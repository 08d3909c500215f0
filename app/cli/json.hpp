#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/details.hpp"
#include "cli/move_options.hpp"
#include "maze/check.hpp"
#include "maze/pairs.hpp"
#include "maze/scan.hpp"
#include "maze/solve.hpp"
#include "record/answer.hpp"

namespace maze::arena {
struct Entry;
struct Grade;
}  // namespace maze::arena

// The JSON that the commands print and read, one object to a line. Its keys are a promise.
namespace maze::cli {

using Lengths = std::vector<std::optional<std::size_t>>;

std::string solve_json(const Document& document, const std::vector<Solution>& solutions,
                       const MoveOptions& moves, bool routes);

/// Without `routes`, both the moves and the pixels of each route are left out.
std::string solve_json(const Picture& picture, const PictureSolution& solution, bool routes);

std::string pairs_json(const Document& document, const std::vector<PlacePair>& pairs,
                       const std::vector<std::optional<PathLength>>& lengths, bool costs);

/// `format` and `figures` are missing for a file that could not be read.
std::string check_json(const std::string& file, const std::optional<std::string>& format, bool ok,
                       const std::vector<Diagnostic>& findings, const Figures* figures);

/// The same, and the places of the findings, jumps and routes.
std::string check_details_json(const std::string& file, const std::string& format, bool ok,
                               const Layout& layout, const detail::CheckDetails& details);

std::string replay_json(const detail::Verdict& verdict);

std::string grade_json(const arena::Grade& grade, std::uint64_t seed);

std::string arena_json(const arena::Entry& entry);

}  // namespace maze::cli
