#pragma once

#include <optional>
#include <vector>

#include "draw/print.hpp"

namespace maze::detail {

/// A puzzle that is fit for a book.
struct Entry {
  const Puzzle* puzzle;
  std::optional<double> difficulty;  ///< Nothing if it has no route
  AnyScene scene;                    ///< Without its answer
};

/// The puzzles in rising difficulty. Warns of each that has no route, and throws an `Error` that
/// names the first that cannot be printed.
std::vector<Entry> graded(const std::vector<Puzzle>& puzzles, const BookOptions& options);

}  // namespace maze::detail
