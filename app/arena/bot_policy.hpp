#pragma once

#include <string>

#include "platform/process/policy.hpp"

// What a bot may reach: the current folder, but no file that gives away a hidden maze.
namespace maze::arena {

/// For bots with these commands.
process::Policy bot_policy(const std::vector<std::string>& commands);

/// Hides the file of a maze that was opened by this name.
void hide_maze(process::Policy& policy, const std::string& name);

/// Hides a file that will be written while bots run, and that need not exist yet.
void hide_output(process::Policy& policy, const std::filesystem::path& file);

/// Hides the saves in a folder, since each holds its maze, and whatever is written there later.
void hide_saves(process::Policy& policy, const std::filesystem::path& folder);

}  // namespace maze::arena
