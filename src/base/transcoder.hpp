#pragma once

#include <iconv.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace maze::detail {

/// Turns UTF-16 or UTF-32 into UTF-8, a piece at a time.
class Transcoder {
 public:
  /// The transcoder for a stream that begins with these bytes, if it needs one. They are known by
  /// their byte-order mark, and UTF-16 also by two ASCII characters.
  static std::optional<Transcoder> for_stream(std::string_view start);

  /// The next piece as UTF-8. What is no character becomes a byte that is not UTF-8 either, so
  /// that a reader reports it with its place.
  std::string convert(std::string_view piece);
  /// Whether the last piece ended in the middle of a character.
  [[nodiscard]] bool is_unfinished() const { return !unfinished_.empty(); }

 private:
  Transcoder(const char* encoding, std::size_t unit);

  std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter_;
  std::size_t unit_;  // bytes
  std::string unfinished_;
};

}  // namespace maze::detail
