#pragma once

#include <functional>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "maze/options.hpp"
#include "maze/text.hpp"
#include "parts/parts.hpp"

// Commands are described as data. The parser, the help, the manual page and the shell completions
// are all made from these descriptions.
namespace maze::cli {

/// The exit status.
enum Answer : int { yes = 0, no = 1, failure = 2 };

using operations::choice;
using operations::flag;
using operations::names_of;
using operations::number;
using operations::number_between;
using operations::one_of;
using operations::Option;
using operations::text;
using operations::word;

struct Example {
  std::string line;
  std::string purpose;
};

struct Operands {
  std::string usage{};
  std::size_t least = 0;
  std::size_t most = 0;
};

inline constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

using Arguments = std::vector<std::string>;

struct Command {
  std::string name;
  std::string summary;
  Operands operands;
  std::vector<Option> options;
  std::vector<Example> examples;
  std::function<Answer(const Arguments&)> run;
};

/// Every command, each with fresh settings for its options to fill in.
std::vector<Command> all_commands();

/// The names of those that this build lacks, and the part that each belongs to.
std::map<std::string, parts::Part> missing_commands();

Command play_command();
Command replay_command();
Command check_command();
Command solve_command();
Command convert_command();
Command generate_command();
Command draw_command();
Command book_command();
Command serve_command();
Command grade_command();
Command arena_command();

/// Parses a command line and runs the command that it names.
Answer dispatch(const Arguments& arguments);

}  // namespace maze::cli
