#pragma once

#include "cli/command.hpp"
#include "maze/document.hpp"
#include "maze/pathfinder.hpp"

namespace maze::cli {

/// `--diagonal`, which means the same in every command that finds routes.
class MoveOptions {
 public:
  /// These options after the command's own.
  std::vector<Option> with_options(std::vector<Option> own);

  /// Whether any was given, so that routes have costs and come from a `Pathfinder`.
  [[nodiscard]] bool given() const { return diagonal_; }
  [[nodiscard]] bool diagonal() const { return diagonal_; }

  /// Throws `Error` if the maze is not of tiles.
  [[nodiscard]] Pathfinder pathfinder(const Document& document) const;

 private:
  bool diagonal_ = false;
};

}  // namespace maze::cli
