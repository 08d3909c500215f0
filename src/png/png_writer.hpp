#pragma once

#include <array>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "png/png_decoder.hpp"

namespace maze::detail {

/// Writes a PNG a row at a time. Every call throws an `Error` if the stream fails.
class PngWriter {
 public:
  using Rgb = std::array<std::uint8_t, 3>;

  /// `grid_text`, unless it is empty, goes into the `grid_chunk_key` chunk.
  PngWriter(std::ostream& out, Size size, std::string grid_text,
            const std::vector<Rgb>& palette = {});

  /// Three bytes a pixel, or with a palette, one.
  void write_row(std::span<const std::uint8_t> row);
  void finish();

 private:
  class Encoder;
  std::shared_ptr<Encoder> encoder_;
};

}  // namespace maze::detail
