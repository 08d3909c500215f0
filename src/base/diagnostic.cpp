#include "maze/diagnostic.hpp"

#include <algorithm>
#include <array>

#include "maze/text.hpp"

namespace maze {
namespace {

std::string joined(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics)
    text += (text.empty() ? "" : "\n") + to_string(diagnostic);
  return text;
}

}  // namespace

std::string_view name_of(Severity severity) {
  return std::array<std::string_view, 3>{"note", "warning",
                                         "error"}[static_cast<std::size_t>(severity)];
}

std::string to_string(const Diagnostic& diagnostic) {
  std::string text = printable(diagnostic.file);
  if (diagnostic.location.line != 0)
    text += concat(':', diagnostic.location.line, ':', diagnostic.location.column);
  if (!text.empty()) text += ": ";
  text += concat(name_of(diagnostic.severity), ": ", printable(diagnostic.message));
  if (!diagnostic.excerpt.empty()) text += '\n' + diagnostic.excerpt;
  if (!diagnostic.hint.empty()) text += "\n  hint: " + printable(diagnostic.hint);
  for (const Reading& reading : diagnostic.readings) {
    text += "\n   ";
    for (const std::string& option : reading.options) text += ' ' + printable(option);
    for (const std::string& row : reading.rows) text += "\n        " + printable(row);
  }
  return text;
}

Error::Error(const std::string& message, const std::string& hint, std::vector<std::string> options)
    : Error(ErrorCode::other, message, hint, std::move(options)) {}

Error::Error(ErrorCode code, const std::string& message, const std::string& hint,
             std::vector<std::string> options)
    : Error(std::vector{Diagnostic{
          .message = message, .hint = hint, .options = std::move(options), .error_code = code}}) {}

Error::Error(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(joined(diagnostics)),
      diagnostics_(std::make_shared<const std::vector<Diagnostic>>(
          diagnostics.empty() ? std::vector<Diagnostic>(1) : std::move(diagnostics))) {}

const Diagnostic& Error::cause() const noexcept {
  const auto found = std::ranges::find(*diagnostics_, Severity::error, &Diagnostic::severity);
  return found == diagnostics_->end() ? diagnostics_->front() : *found;
}

}  // namespace maze
