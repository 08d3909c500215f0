#pragma once

#include <cstdint>
#include <string_view>

namespace maze::detail::scan {

/// What a JPEG, GIF, BMP or WebP file says of itself. The decoders cannot be asked: some take the
/// memory for a picture before they tell its size, and they fill in what a file lacks without a
/// word.
struct PictureHeader {
  std::uint64_t width = 0;  ///< 0 where the file does not say
  std::uint64_t height = 0;
  bool is_cut_short = false;
  /// The most that the format's compression reaches, in a picture that is not blank.
  std::uint64_t most_pixels_per_byte = UINT32_MAX;
};

/// `format` is the name of a `PictureKind`. Any other than those four says nothing.
PictureHeader header_of(std::string_view format, std::string_view file);

}  // namespace maze::detail::scan
