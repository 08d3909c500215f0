// Makes the descriptions of options. Each function gives one that stores its value in `target`.
#pragma once

#include <limits>

#include "maze/operations.hpp"
#include "maze/text.hpp"

namespace maze::operations {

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
  const auto number = parse_number<Number>(given);
  if (number && *number >= least && *number <= most) return *number;
  throw Error(concat(quote(given), " is not a whole number from ", least, " to ", most));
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
  if (const auto found = find_named(values, given)) return *found;
  throw Error(concat(quote(given), " is not ", listed(names_of(values), " or ")));
}

/// An option whose value is the name of one of `values`.
template <class Target, class Values>
Option choice(std::string name, std::string value, const std::string& help, Target& target,
              Values values) {
  return {std::move(name), std::move(value), help + ": " + listed(names_of(values), " or "),
          [&target, values](const std::string& given) { target = one_of(given, values); },
          names_of(values)};
}

/// An option whose value is one of some words.
Option word(std::string name, std::string value, const std::string& help, std::string& target,
            const std::vector<std::string_view>& words);

inline Option seed_option(std::string name, std::string help, std::optional<std::uint64_t>& seed) {
  return number(std::move(name), std::move(help), seed, std::uint64_t{0},
                std::numeric_limits<std::uint64_t>::max());
}

}  // namespace maze::operations
