// Reads the few facts that are needed from a picture's file before it is decoded.
#pragma once

#include <cstdint>
#include <string_view>

namespace maze::detail {

/// What a file says of itself. The decoders cannot be asked: some take the
/// memory for a picture before they tell its size, and they fill in what a file lacks without a
/// word.
struct PictureHeader {
  std::uint64_t width = 0;  ///< 0 where the file does not say
  std::uint64_t height = 0;
  bool is_cut_short = false;
  /// The most that the format's compression reaches, in a picture that is not blank.
  std::uint64_t most_pixels_per_byte = UINT32_MAX;
};

/// `format` is the name of a `PictureKind`. PNG, SVG and PDF say nothing here.
PictureHeader header_of(std::string_view format, std::string_view file);

/// How the stored pixels are turned, as Exif numbers it from 1 to 8. It is 1, for upright, if the
/// block of Exif data does not say.
int exif_orientation(std::string_view exif);
/// The same for a whole WebP file.
int webp_orientation(std::string_view file);

}  // namespace maze::detail
