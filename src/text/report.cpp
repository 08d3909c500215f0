#include "text/report.hpp"

#include <algorithm>

#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

constexpr std::size_t most_errors = 20;

std::string shown(std::string_view text) {
  std::string spaced(text);
  std::replace(spaced.begin(), spaced.end(), '\t', ' ');
  return printable(spaced);
}

/// The part of the line around the spot, and a caret under it.
std::string excerpt(std::string_view before, std::string_view after) {
  constexpr std::size_t reach = 70;
  const std::size_t length = character_count(before);
  const std::size_t hidden =
      length > reach ? first_characters(before, length - reach / 2).size() : 0;
  const std::string left = (hidden > 0 ? "..." : "") + shown(before.substr(hidden));
  const std::string_view right = first_characters(after, reach);
  return concat("  ", left, shown(right), right.size() < after.size() ? "..." : "", "\n  ",
                std::string(display_width(left), ' '), '^');
}

}  // namespace

void Report::add(Severity severity, const Spot& spot, std::string code, std::string message,
                 Hint hint) {
  Diagnostic diagnostic{.severity = severity,
                        .code = std::move(code),
                        .file = file_,
                        .message = std::move(message),
                        .hint = std::move(hint.text),
                        .options = std::move(hint.options),
                        .readings = std::move(hint.readings)};
  if (spot.line.number != 0) {
    const std::string_view before = spot.line.text.substr(0, spot.offset);
    diagnostic.location = {spot.line.number, character_count(before) + 1};
    if (severity != Severity::note && !spot.line.text.empty()) {
      diagnostic.excerpt = excerpt(before, spot.line.text.substr(before.size()));
    }
  }
  diagnostics_.push_back(std::move(diagnostic));
}

void Report::error(const Spot& spot, std::string message, Hint hint, ErrorCode code) {
  if (!is_utf8(spot.line.text)) hint = "this line is in another encoding; save the file as UTF-8";
  add(Severity::error, spot, "malformed", std::move(message), std::move(hint));
  diagnostics_.back().error_code = code;
  if (++errors_ < most_errors) return;
  note({}, concat("stopped after ", most_errors, " errors"));
  raise();
}

void Report::fail(const Spot& spot, std::string message, Hint hint, ErrorCode code) {
  error(spot, std::move(message), std::move(hint), code);
  raise();
}

void Report::warn(const Spot& spot, std::string code, std::string message, Hint hint) {
  add(Severity::warning, spot, std::move(code), std::move(message), std::move(hint));
}

void Report::note(const Spot& spot, std::string message, Hint hint) {
  add(Severity::note, spot, "inferred", std::move(message), std::move(hint));
}

void Report::throw_errors() {
  if (has_errors()) raise();
}

void Report::raise() {
  // In the order of the file, with what concerns the whole of it (line 0 wraps round) last.
  std::stable_sort(diagnostics_.begin(), diagnostics_.end(),
                   [](const Diagnostic& a, const Diagnostic& b) {
                     return a.location.line - 1 < b.location.line - 1;
                   });
  throw Error(take());
}

}  // namespace maze::detail
