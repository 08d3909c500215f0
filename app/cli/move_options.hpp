#pragma once

#include "cli/maze_input.hpp"
#include "maze/pathfinder.hpp"

namespace maze::cli {

/// `--diagonal` and `--cost`, which mean the same in every command that finds routes.
class MoveOptions {
 public:
  /// These options after the command's own.
  std::vector<Option> with_options(std::vector<Option> own);

  /// Whether any was given, so that routes have costs and come from a `Pathfinder`.
  [[nodiscard]] bool given() const { return diagonal_ || !costs_.empty(); }
  [[nodiscard]] bool diagonal() const { return diagonal_; }

  /// Loads a maze, in which each symbol that has a cost is open.
  [[nodiscard]] Document open(const MazeInput& input, const std::string& maze,
                              MazeInput::Need need) const;
  /// For a maze from `open`. Throws `Error` if it is not of tiles.
  [[nodiscard]] Pathfinder pathfinder(const Document& document) const;

  /// As the maze spells it, but with spaces wherever a move may be diagonal.
  [[nodiscard]] std::string spell(const Layout& layout, const Route& route) const;

 private:
  void take_cost(const std::string& given);

  bool diagonal_ = false;
  std::vector<std::pair<std::string, double>> costs_;
};

/// Adds a cost to a text, with four decimals, or for a small cost as many as show five digits.
void append_cost(std::string& text, double cost);

}  // namespace maze::cli
