#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// The environment variables that a confined program gets. The rest may hold passwords.
namespace maze::process {

/// One of our own variables; empty if it is not set.
std::string variable(const std::string& name);

/// The user's home folder, without links. It is the root folder if `HOME` is not set.
std::filesystem::path home_folder();

/// Whether a confined program gets this variable of ours.
bool is_passed_on(std::string_view name);

/// Each as `NAME=VALUE`, for a program that may keep temporary files in `temporary`.
std::vector<std::string> minimal_environment(const std::filesystem::path& temporary);

}  // namespace maze::process
