#include "cli/request/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/hints.hpp"

namespace maze::cli {
namespace {

using server::Json;
using server::Refusal;

[[noreturn]] void refuse_key(const std::string& key, const std::string& cause) {
  throw Refusal(400, "bad-request", detail::concat("The value of ", key, ' ', cause, '.'));
}

std::string key_of(const Option& option) {
  std::string key = option.name.substr(2);
  std::ranges::replace(key, '-', '_');
  return key;
}

/// No option could reach a file anyway, as the process is confined. These are not even tried.
bool is_offered(const Command& command, const Option& option) {
  const bool fills_a_folder = command.name == "generate" && option.name == "--count";
  return !fills_a_folder &&
         std::ranges::none_of(
             std::array{"FILE", "DIR", "FOLDER", "PATH", "COMMAND", "CMD"},
             [&](const char* kind) { return option.value.find(kind) != std::string::npos; });
}

[[noreturn]] void refuse_unknown(const Command& command, const std::string& key) {
  std::vector<std::string> keys;
  for (const Option& option : command.options) {
    if (is_offered(command, option)) keys.push_back(key_of(option));
  }
  throw Refusal(400, "bad-request",
                detail::concat("This request takes no key ", detail::quote(key),
                               ". Its options are ", detail::listed(keys), '.'));
}

std::string value_text(const std::string& key, const Json& value) {
  if (value.is_number()) return value.dump();
  if (!value.is_string()) refuse_key(key, "is of the wrong type");
  const auto& text = value.get_ref<const std::string&>();
  if (text.find('\0') != std::string::npos) refuse_key(key, "holds a null character");
  return text;
}

/// The product of the numbers in a value such as `30` or `20x15`, in which one side stands for two.
double amount_in(const std::string& value, bool is_size) {
  const std::size_t times = detail::folded(value).find('x');
  const double first = detail::parse_number<double>(value.substr(0, times)).value_or(0);
  if (!is_size) return first;
  return first * (times == std::string::npos
                      ? first
                      : detail::parse_number<double>(value.substr(times + 1)).value_or(0));
}

void require_modest(const Option& option, const std::string& value) {
  const bool is_size = option.name == "--size";
  const std::size_t most = is_size ? server::limit::generated_cells : server::limit::book_mazes;
  if ((is_size || option.name == "--count") &&
      amount_in(value, is_size) > static_cast<double>(most))
    throw Refusal(413, "too-large",
                  detail::concat("A request may ask for at most ",
                                 detail::counted(most, is_size ? "cell" : "maze"), '.'));
}

void take_value(const Option& option, const std::string& key, const std::string& value) {
  if (value.size() > server::limit::value_bytes) refuse_key(key, "is too long");
  require_modest(option, value);
  try {
    option.take(value);
  } catch (const Error& error) {
    const Diagnostic& cause = error.cause();
    refuse_key(key, detail::concat("will not do: ", cause.message, cause.hint.empty() ? "" : "; ",
                                   cause.hint));
  }
}

/// `"ids":false` is `--no-ids`, and `"ids":true` is then what happens anyway.
void take_flag(const Command& command, const std::string& key, bool is_set) {
  const Option* flag = option_for(command, key);
  const Option* opposite = option_for(command, "no-" + key);
  if (flag == nullptr && opposite == nullptr) refuse_unknown(command, key);
  const Option* meant = is_set ? flag : opposite;
  if (meant != nullptr) take_value(*meant, key, {});
}

void take_key(const Command& command, const std::string& key, const Json& value) {
  const Option* option = option_for(command, key);
  if (option != nullptr && !is_offered(command, *option)) refuse_unknown(command, key);
  if (value.is_boolean() && (option == nullptr || option->value.empty()))
    return take_flag(command, key, value.get<bool>());
  if (option == nullptr) refuse_unknown(command, key);
  if (value.is_null()) return;
  if (option->value.empty()) refuse_key(key, "must be true or false");
  if (!value.is_array()) return take_value(*option, key, value_text(key, value));
  std::vector<std::string> items;
  items.reserve(value.size());
  for (const Json& item : value) items.push_back(value_text(key, item));
  if (!option->repeatable) return take_value(*option, key, fmt::to_string(fmt::join(items, ",")));
  for (const std::string& item : items) take_value(*option, key, item);
}

}  // namespace

const Option* option_for(const Command& command, std::string key) {
  std::ranges::replace(key, '_', '-');
  const auto found = std::ranges::find(command.options, "--" + key, &Option::name);
  return found == command.options.end() ? nullptr : &*found;
}

void take_keys(const Command& command, const Json& keys) {
  for (const auto& [key, value] : keys.items()) {
    if (key != "legend" || !value.is_object()) {
      take_key(command, key, value);
      continue;
    }
    for (const auto& [part, symbols] : value.items()) {
      if (part != "wall" && part != "start" && part != "goal") refuse_unknown(command, part);
      if (!symbols.is_string() || !symbols.get_ref<const std::string&>().empty())
        take_key(command, part, symbols);
    }
  }
}

Diagnostic in_keys(const Command& command, Diagnostic diagnostic) {
  // A command's own messages, unlike the library's, may name its flags.
  if (diagnostic.hint.find(" -o") != std::string::npos) diagnostic.hint.clear();
  for (const Option& option : command.options) {
    for (std::string* text : {&diagnostic.message, &diagnostic.hint}) {
      for (std::size_t at = 0; (at = text->find(option.name, at)) != std::string::npos; ++at) {
        const bool is_quoted = at > 0 && (*text)[at - 1] == '\'';  // and so the client's own text
        if (!is_quoted) text->replace(at, option.name.size(), key_of(option));
      }
    }
  }
  diagnostic.hint = hint_with_flags(diagnostic);
  return diagnostic;
}

}  // namespace maze::cli
