#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace maze::detail {

/// Turns UTF-16 or UTF-32 into UTF-8, a piece at a time.
class Transcoder {
 public:
  /// The transcoder for a stream that begins with these bytes, if its byte-order mark asks for one.
  static std::optional<Transcoder> for_stream(std::string_view start);

  /// Adds the next piece to `text`. At something that is no character, it stops and returns false.
  [[nodiscard]] bool convert(std::string_view piece, std::string& text);
  /// Whether the last piece ended in the middle of a character.
  [[nodiscard]] bool is_unfinished() const { return !unfinished_.empty(); }

 private:
  Transcoder(std::size_t unit, bool big_endian) : unit_(unit), big_endian_(big_endian) {}

  std::size_t unit_;  // bytes
  bool big_endian_;
  std::string unfinished_;
};

}  // namespace maze::detail
