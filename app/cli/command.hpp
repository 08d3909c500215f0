#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "maze/diagnostic.hpp"

// Commands are described as data. The parser, the help, the manual page and the shell completions
// are all made from these descriptions.
namespace maze::cli {

/// The exit status.
enum Answer : int { yes = 0, no = 1, failure = 2 };

struct Option {
  std::string name;   ///< With its dashes
  std::string value;  ///< What its value is called, or empty for a flag
  std::string help;
  std::function<void(const std::string&)> take;  ///< Throws `Error` if the value will not do
  std::vector<std::string> choices{};
  bool repeatable = false;
  bool takes_many = false;  ///< Its values go on up to the next option
};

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

// Each of these makes an option that stores its value in `target`.

template <class Target, class Value = bool>
Option flag(std::string name, std::string help, Target& target, Value value = true) {
  return {std::move(name), "", std::move(help),
          [&target, value](const std::string&) { target = value; }};
}

template <class Target>
Option text(std::string name, std::string value, std::string help, Target& target) {
  return {std::move(name), std::move(value), std::move(help), [&target](const std::string& given) {
            if (given.empty()) throw Error("the value is empty");
            target = given;
          }};
}

template <class Number>
Number number_between(std::string_view given, Number least, Number most) {
  const auto number = detail::parse_number<Number>(given);
  if (number && *number >= least && *number <= most) return *number;
  throw Error(
      detail::concat(detail::quote(given), " is not a whole number from ", least, " to ", most));
}

template <class Target, class Number>
Option number(std::string name, std::string help, Target& target, Number least, Number most) {
  return {std::move(name), "N", std::move(help), [&target, least, most](const std::string& given) {
            target = number_between(given, least, most);
          }};
}

template <class Values>
std::vector<std::string> names_of(const Values& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto value : values) names.emplace_back(name_of(value));
  return names;
}

template <class Values>
auto one_of(std::string_view given, const Values& values) {
  if (const auto found = detail::find_named(values, given)) return *found;
  throw Error(
      detail::concat(detail::quote(given), " is not ", detail::listed(names_of(values), " or ")));
}

/// An option whose value is the name of one of `values`.
template <class Target, class Values>
Option choice(std::string name, std::string value, const std::string& help, Target& target,
              Values values) {
  return {std::move(name), std::move(value), help + ": " + detail::listed(names_of(values), " or "),
          [&target, values](const std::string& given) { target = one_of(given, values); },
          names_of(values)};
}

/// An option whose value is one of some words.
Option word(std::string name, std::string value, const std::string& help, std::string& target,
            const std::vector<std::string_view>& words);

}  // namespace maze::cli
