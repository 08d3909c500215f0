#pragma once

#include "cli/command.hpp"

namespace maze::cli {

inline constexpr std::string_view about_mazes =
    "MAZE is a file, - for standard input, a built-in maze (race, runner, classic, classic-race) "
    "or a maze ID. A "
    "PLACE is "
    "a "
    "room's name, or row,column from 0 at the top left.";

inline constexpr std::string_view about_statuses =
    "Exit status: 0 for yes; 1 for no (no route, a failed check, no winner); 2 for bad usage, bad "
    "input or an I/O failure.";

/// What `maze` alone and `maze --help` print.
std::string overview(const std::vector<Command>& commands);

/// What `maze COMMAND --help` prints.
std::string help_text(const Command& command);

/// `maze solve MAZE [OPTION...]`
std::string synopsis(const Command& command);

/// `-o, --output FILE`
std::string option_heading(const Option& option);

}  // namespace maze::cli
