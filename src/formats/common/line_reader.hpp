#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "maze/progress.hpp"
#include "text/report.hpp"
#include "text/transcoder.hpp"

namespace maze::detail {

/// Turns a stream into lines of UTF-8, whatever its byte-order mark, encoding and line ends.
/// It holds only a window of the stream. At least 64 readable bytes follow every line that it
/// gives, so that wide loads may run past the end.
class LineReader {
 public:
  LineReader(std::istream& in, Report& report, Progress progress = {});

  /// The next line. It is valid until the next call.
  std::optional<Line> next();
  /// The next line that holds more than blanks and separators.
  std::optional<Line> next_filled();
  /// Up to `count` of the coming filled lines, as far as the window holds them whole.
  [[nodiscard]] std::vector<Line> peek(std::size_t count) const;
  /// The unread text in the window.
  [[nodiscard]] std::string_view window() const { return {buffer_.data() + begin_, end_ - begin_}; }
  /// Whether the window holds all that is left.
  [[nodiscard]] bool is_exhausted() const { return exhausted_; }
  /// Widens the window until it holds `count` whole filled lines, within reason.
  void look_ahead(std::size_t count);

  /// If the coming text has a Markdown code fence, reads only what is inside the first one.
  void enter_fence();
  /// Passes over the lines up to and with this number.
  void skip_to(std::size_t number);
  /// The first lines that were passed over, or stand before or after the fence. They may hold a
  /// legend.
  [[nodiscard]] const std::vector<std::string>& skipped() const { return skipped_; }

  /// The number of the last line read.
  [[nodiscard]] std::size_t line_number() const { return line_number_; }
  /// The size of the last line read if it ran into the end of the stream without a line end, else
  /// 0.
  [[nodiscard]] std::size_t torn_bytes() const { return torn_bytes_; }
  /// Up to 1,025 first bytes of the stream as they were: enough for a `.maz`, and to tell a longer
  /// file.
  [[nodiscard]] std::string_view signature() const { return signature_; }

  /// Whether the stream is in another encoding than UTF-8.
  [[nodiscard]] bool is_transcoded() const { return transcoder_.has_value(); }

 private:
  void leave_fence();
  void fill();
  void transcode(std::size_t from);
  void unify_line_ends(std::size_t from);
  void unify_wide_line_ends(std::size_t from);

  std::istream* in_;
  Report* report_;
  Progress progress_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::string signature_;
  std::optional<Transcoder> transcoder_;
  bool after_return_ = false;
  bool ends_lines_plainly_ = false;
  bool exhausted_ = false;
  bool fenced_ = false;
  std::size_t torn_bytes_ = 0;
  std::vector<std::string> skipped_;
  std::size_t line_number_ = 0;
  std::size_t blank_run_ = 0;
  double bytes_read_ = 0;
  double bytes_expected_ = 0;
};

}  // namespace maze::detail
