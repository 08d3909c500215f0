#include "cli/hints.hpp"

#include <algorithm>
#include <array>

#include "maze/text.hpp"

namespace maze::cli {
namespace {

/// Options that fix one command's error by way of another command.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> elsewhere{{
    {"save", "maze play --save"},
    {"resume", "maze play --resume"},
    {"replay", "maze replay"},
    {"seats", "maze play --players"},
    {"moves", "maze replay MAZE --moves FILE"},
    {"pairs", "maze solve MAP --pairs FILE"},
}};

std::string as_typed(std::string_view option) {
  for (const auto& [name, words] : elsewhere) {
    if (name == option) return std::string(words);
  }
  const std::size_t equals = option.find('=');
  std::string flag = as_flag(option.substr(0, equals));
  if (equals == std::string_view::npos) return flag;
  const std::string_view value = option.substr(equals + 1);
  return concat(flag, value.starts_with('-') ? '=' : ' ', shell_word(value));
}

}  // namespace

std::string as_flag(std::string_view option) {
  std::string flag = concat("--", option);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

Diagnostic with_flags(Diagnostic diagnostic) {
  diagnostic.hint = hint_with_flags(diagnostic);
  for (Reading& reading : diagnostic.readings)
    std::ranges::transform(reading.options, reading.options.begin(), as_typed);
  return diagnostic;
}

std::string hint_with_flags(const Diagnostic& diagnostic) {
  if (diagnostic.options.empty() || diagnostic.error_code == ErrorCode::bad_options)
    return diagnostic.hint;
  std::string flags;
  for (const std::string& option : diagnostic.options) {
    // Options with values are to be pasted together, and bare ones are a list to choose from.
    if (!flags.empty()) flags += option.find('=') == std::string::npos ? ", " : " ";
    flags += as_typed(option);
  }
  if (diagnostic.hint.empty()) return flags;
  const bool has_values = diagnostic.options.front().find('=') != std::string::npos;
  return has_values ? concat(diagnostic.hint, ": ", flags)
                    : concat(diagnostic.hint, " (see ", flags, ')');
}

}  // namespace maze::cli
