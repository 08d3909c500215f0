#pragma once

#include "platform/process/policy.hpp"

// Where installed software lies on Linux, so that it can be granted without the user's own files.
namespace maze::process {

/// The system's software and its settings, and the toolchains on the `PATH`. Some may not exist.
Paths installed_software();

/// The settings among the installed software that not every user may read. A program that root
/// starts would otherwise read them as their owner.
Paths private_settings();

/// Whether a folder holds the system's programs, which it does even for a user who works in it.
bool is_system_folder(const std::filesystem::path& folder);

bool is_executable_file(const std::filesystem::path& path);

/// The parts of the toolchains that a program belongs to or is a link into. None, unless it is in a
/// folder such as `bin`.
Paths toolchain_of(const std::filesystem::path& program);

/// The file that the `PATH` gives for a word; empty if there is none. Relative folders don't count.
std::filesystem::path find_command(const std::filesystem::path& word);

}  // namespace maze::process
