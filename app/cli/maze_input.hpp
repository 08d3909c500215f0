#pragma once

#include <variant>

#include "cli/command.hpp"
#include "maze/load.hpp"
#include "maze/scan.hpp"

namespace maze::cli {

/// `--from`, `--to`, `--format` and the legend, which mean the same in every command that reads a
/// maze.
class MazeInput {
 public:
  /// These options after the command's own.
  std::vector<Option> with_options(std::vector<Option> own);

  /// Whether any of them was given.
  [[nodiscard]] bool given() const {
    return options_.from || options_.to || options_.format || options_.legend != Legend{};
  }
  /// The options for `load_document`.
  [[nodiscard]] LoadOptions options() const;

  enum class Need : std::uint8_t { ends, walls_only };
  /// Loads a maze, and prints the reader's notes. If any symbols are opened, it keeps each tile's.
  [[nodiscard]] Document open(const std::string& maze, Need need = Need::ends,
                              std::vector<std::string> open_symbols = {}) const;
  /// The same, but a picture is left as it is.
  [[nodiscard]] std::variant<Document, Picture> open_maze_or_picture(const std::string& maze) const;

 private:
  LoadOptions options_;
};

}  // namespace maze::cli
