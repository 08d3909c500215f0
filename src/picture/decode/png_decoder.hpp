#pragma once

#include <functional>
#include <iosfwd>
#include <span>
#include <string>

#include "formats/common/picture_kind.hpp"
#include "maze/place.hpp"

namespace maze::detail {

/// Throws if one of our own pictures says that it shows more than its walls tell.
void require_readable(std::string_view grid_text);

struct Pixel {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;
  std::uint8_t alpha;
};

/// A picture that hands over every pixel once, a row or a part of one at a time.
struct PixelSource {
  /// Some pixels of one row: those at `first`, and at every `step` columns after it.
  using RowHandler = std::function<void(Position first, int step, std::span<const Pixel> pixels)>;

  Size size;
  std::function<void(const RowHandler&)> decode;
};

/// A PNG file in memory, still compressed.
class PngFile {
 public:
  /// Reads up to the end of the picture. Throws `Error` if it is cut short, or if its header
  /// promises more pixels than the limit or its data allow.
  PngFile(std::istream& in, std::size_t most_pixels);

  [[nodiscard]] Size size() const { return size_; }
  /// The text of the `grid_chunk_key` chunk, if there is one.
  [[nodiscard]] const std::string& grid_text() const { return grid_text_; }

  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  /// The pixels, for as long as the file lives. Interlaced rows come in several parts.
  [[nodiscard]] PixelSource pixels() const {
    return {size_, [this](const PixelSource::RowHandler& handle) { decode(handle); }};
  }

 private:
  void decode(const PixelSource::RowHandler& handle) const;

  std::string bytes_;
  Size size_;
  std::string grid_text_;
};

}  // namespace maze::detail
