#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/diagnostic.hpp"

namespace maze::detail {

/// One line of a file, without its ending.
struct Line {
  std::string_view text;
  std::size_t number = 0;
};

/// A byte of a line, to point the caret at. The default is the file as a whole.
struct Spot {
  Line line{};
  std::size_t offset = 0;
};

/// The spot where `part`, a view into the line, begins.
inline Spot spot_of(const Line& line, std::string_view part) {
  return {line, static_cast<std::size_t>(part.data() - line.text.data())};
}

/// The likely fix, and the options that it is about. See `Diagnostic`.
struct Hint {
  Hint() = default;
  Hint(const char* words) : text(words) {}
  Hint(std::string words, std::vector<std::string> about = {})
      : text(std::move(words)), options(std::move(about)) {}

  /// The hint of an error's cause.
  static Hint of(const Error& error) { return {error.cause().hint, error.cause().options}; }

  std::string text;
  std::vector<std::string> options;
  std::vector<Reading> readings;
};

/// Collects what a reader has to say about one file.
class Report {
 public:
  explicit Report(std::string file) : file_(std::move(file)) {}

  /// Records an error, so that the reader can look for more. Throws once there are too many.
  void error(const Spot& spot, std::string message, Hint hint = {},
             ErrorCode code = ErrorCode::other);
  /// Records an error after which reading cannot go on, and throws.
  [[noreturn]] void fail(const Spot& spot, std::string message, Hint hint = {},
                         ErrorCode code = ErrorCode::other);
  void warn(const Spot& spot, std::string code, std::string message, Hint hint = {});
  /// Says what was inferred or skipped.
  void note(const Spot& spot, std::string message, Hint hint = {});

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] bool has_errors() const { return errors_ > 0; }
  /// Throws everything as one `Error`, if there was an error.
  void throw_errors();
  /// The notes and warnings.
  std::vector<Diagnostic> take() { return std::move(diagnostics_); }

 private:
  void add(Severity severity, const Spot& spot, std::string code, std::string message, Hint hint);
  [[noreturn]] void raise();

  std::string file_;
  std::vector<Diagnostic> diagnostics_;
  std::size_t errors_ = 0;
};

}  // namespace maze::detail
