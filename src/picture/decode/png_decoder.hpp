// Decodes a PNG a row at a time, so that a huge maze never has to be in memory as pixels.
#pragma once

#include <functional>
#include <iosfwd>
#include <span>
#include <string>

#include "formats/common/picture_kind.hpp"
#include "maze/place.hpp"

namespace maze::detail {

struct Pixel {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;
  std::uint8_t alpha;

  friend bool operator==(Pixel, Pixel) = default;
};

/// A picture that hands over every pixel once, a row or a part of one at a time.
struct PixelSource {
  /// Some pixels in a line: the one at `first`, counted in reading order in the upright picture,
  /// and those at every `step` after it.
  using RowHandler =
      std::function<void(std::ptrdiff_t first, std::ptrdiff_t step, std::span<const Pixel> pixels)>;

  Size size;
  std::function<void(const RowHandler&)> decode;
};

/// A PNG file in memory, still compressed.
class PngFile {
 public:
  /// Reads up to the end of the picture. Throws `Error` if it is cut short, or if its header
  /// promises more pixels than the limit or its data allow.
  PngFile(std::istream& in, std::size_t most_pixels);

  /// The size once it is upright.
  [[nodiscard]] Size size() const {
    return is_on_its_side() ? Size{size_.height, size_.width} : size_;
  }
  /// The text of the `grid_chunk_key` chunk, if there is one.
  [[nodiscard]] const std::string& grid_text() const { return grid_text_; }

  /// The pixels, for as long as the file lives. Interlaced rows come in several parts.
  [[nodiscard]] PixelSource pixels() const {
    return {size(), [this](const PixelSource::RowHandler& handle) { decode(handle); }};
  }

 private:
  [[nodiscard]] bool is_on_its_side() const { return orientation_ >= 5; }
  void decode(const PixelSource::RowHandler& handle) const;

  std::string bytes_;
  Size size_;            ///< As it is stored
  int orientation_ = 1;  ///< See `exif_orientation`
  std::string grid_text_;
};

}  // namespace maze::detail
