#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

/// How much a diagnostic matters.
enum class Severity : std::uint8_t { note, warning, error };

/// `note`, `warning` or `error`.
std::string_view name_of(Severity severity);

/// A spot in a text, counted in lines and characters from 1. Both are 0 where no spot applies.
struct Location {
  std::size_t line = 0;
  std::size_t column = 0;

  friend bool operator==(Location, Location) = default;
};

/// The kinds of error that a program may want to treat differently from the rest.
enum class ErrorCode : std::uint8_t {
  other,         ///< Bad input, an impossible request or an I/O failure; also every note
  too_large,     ///< A maze past `LoadOptions::most_tiles`, or a picture with too many pixels
  bad_options,   ///< The `options` do not suit each other or the maze. The message names them
  wrong_output,  ///< The result cannot be written as the type of file that was asked for
  jump_ring,     ///< Jumps form a closed ring
};

/// One way to read a text that can be read in several.
struct Reading {
  /// The options that choose it, such as `wall=#` and `skip_lines=1`. They are to be given
  /// together, after those that were given before.
  std::vector<std::string> options{};
  /// A part of the maze that it gives, with `#` for a wall, `.` for open ground, `S` and `E`.
  std::vector<std::string> rows{};
};

/// One thing to tell the user about a maze.
struct Diagnostic {
  Severity severity = Severity::error;
  std::string code{};  ///< A fixed word for programs, such as `malformed` or `trap`
  std::string file{};  ///< Empty when the matter is not about a file
  Location location{};
  std::string message{};  ///< What is wrong
  std::string hint{};     ///< The likely fix, if there is one
  std::string excerpt{};  ///< The line in question and a caret under it, if they are known
  /// The options that the hint is about, for a front end to name in its own way: `from`, or with
  /// a value, `style=blocks`. The hint itself names no flag or button.
  std::vector<std::string> options{};
  ErrorCode error_code = ErrorCode::other;
  std::vector<Reading> readings{};  ///< Those to choose from, the likeliest first
};

/// Hears of a note or a warning, while the work goes on.
using Warn = std::function<void(const Diagnostic&)>;

/// The diagnostic in a compiler's style, without a final newline. It is safe to print: control
/// characters from the input are spelt out.
std::string to_string(const Diagnostic& diagnostic);

/// The exception for bad input, an impossible request or an I/O failure.
class Error : public std::runtime_error {
 public:
  /// An error that is not about a spot in a file.
  explicit Error(const std::string& message, const std::string& hint = {},
                 std::vector<std::string> options = {});
  Error(ErrorCode code, const std::string& message, const std::string& hint = {},
        std::vector<std::string> options = {});
  explicit Error(std::vector<Diagnostic> diagnostics);

  /// Everything that was found: at least one. `what()` holds the same as text.
  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const noexcept {
    return *diagnostics_;
  }
  /// The first of them that is an error. Notes and warnings about earlier lines may precede it.
  [[nodiscard]] const Diagnostic& cause() const noexcept;
  /// The code of the cause.
  [[nodiscard]] ErrorCode code() const noexcept { return cause().error_code; }

 private:
  std::shared_ptr<const std::vector<Diagnostic>>
      diagnostics_;  // shared, so that copies cannot throw
};

}  // namespace maze
