#pragma once

#include <map>

#include "cli/command.hpp"
#include "maze/session.hpp"

namespace maze::cli {

/// An option that may be repeated, and adds each value to `target`.
inline Option texts(std::string name, std::string value, std::string help,
                    std::vector<std::string>& target) {
  return {std::move(name),
          std::move(value),
          std::move(help),
          [&target](const std::string& given) {
            if (trimmed(given).empty()) throw Error("the value is empty");
            target.push_back(given);
          },
          {},
          true};
}

/// `--allow` and `--no-sandbox`.
struct SandboxOptions {
  std::vector<std::string> allowed;
  bool is_confined = true;

  Option allow_option() {
    return texts("--allow", "PATH",
                 "Let the programs read and run this file or folder too; repeat it for more",
                 allowed);
  }

  Option no_sandbox_option() {
    return flag("--no-sandbox", "Run the programs with all your rights, if you trust them",
                is_confined, false);
  }
};

/// The seats of a game that other people's programs play.
struct ProgramSeats {
  std::map<int, std::string> commands;
  SandboxOptions sandbox;
};

/// The files that hold a game's maze, or will show it. An empty name stands for none.
struct MazeFiles {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
};

/// In a hidden game, the programs cannot read `files`. `warn` hears of one that fails during the
/// game. This is in `parts::programs`.
void seat_programs(Session& session, const ProgramSeats& seats, const MazeFiles& files,
                   const Warn& warn);

}  // namespace maze::cli
