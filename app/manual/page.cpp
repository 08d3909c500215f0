#include <fmt/format.h>

#include "cli/help.hpp"
#include "manual/manual.hpp"

namespace maze::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    if (letter == '-') {
      escaped += "\\-";
    } else if (letter == '\'') {
      escaped += "\\(aq";
    } else {
      escaped += letter == '~' ? "\\(ti" : std::string(1, letter);
    }
  }
  return escaped;
}

std::string item(std::string_view heading, std::string_view text) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(heading), roff(text));
}

}  // namespace

std::string manual_page(const std::vector<Command>& commands) {
  std::string page =
      ".TH MAZE 1 \"\" \"maze " MAZE_VERSION
      "\"\n.SH NAME\nmaze \\- play, check, solve, generate and print mazes\n.SH SYNOPSIS\n.nf\n";
  for (const Command& command : commands) page += roff(synopsis(command)) + '\n';
  page += fmt::format(
      ".fi\n.SH DESCRIPTION\nIn the race, players take turns through a visible maze of tiles. In "
      "the runner, they explore hidden rooms with "
      "snakes and ladders. A file's content decides which is played.\n.PP\n{}\n.PP\nResults go to "
      "standard output, and notes to standard error.\n.SH COMMANDS\n",
      roff(about_mazes));
  for (const Command& command : commands) {
    page += fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
    for (const Option& option : command.options)
      page += item(option_heading(option), option.help + '.');
  }
  page += ".SH EXAMPLES\n";
  for (const Command& command : commands) {
    for (const Example& example : command.examples) page += item(example.line, example.purpose);
  }
  return page + ".SH EXIT STATUS\n" + roff(about_statuses) + "\n.SH ENVIRONMENT\n" +
         item("NO_COLOR", "Turns colour off.") +
         item("XDG_STATE_HOME", "The folder in which serve keeps its games, under maze.") +
         item("MAZE_PORTABLE", "Turns the AVX2 reader off.") + ".SH FILES\n" +
         item("Maze.txt", "What play opens when no maze is named.") +
         item("output.txt", "The history of the last race.");
}

}  // namespace maze::cli
