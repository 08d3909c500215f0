#include "picture/scan/header.hpp"

#include <algorithm>
#include <cstdlib>

namespace maze::detail::scan {
namespace {

/// A file's bytes as numbers. Past its end they are 0.
struct FileNumbers {
  std::string_view file;

  [[nodiscard]] std::uint64_t byte(std::size_t at) const {
    return at < file.size() ? static_cast<unsigned char>(file[at]) : 0;
  }
  [[nodiscard]] std::uint64_t little(std::size_t at, std::size_t bytes) const {
    return bytes == 0 ? 0 : byte(at) | little(at + 1, bytes - 1) << 8U;
  }
  [[nodiscard]] std::uint64_t big16(std::size_t at) const { return byte(at) << 8U | byte(at + 1); }
};

PictureHeader jpeg_header(FileNumbers in) {
  PictureHeader header{.most_pixels_per_byte = 1024};  // a block of 64 pixels takes a bit
  // Segments are skipped up to the first scan, since a thumbnail has markers of its own. Like the
  // decoder, this passes over stray bytes between them.
  std::size_t at = 2;
  while ((at = in.file.find('\xFF', at)) < in.file.size()) {
    const std::uint64_t marker = in.byte(at + 1);
    if (marker == 0xDA || marker == 0xD9) break;
    if (marker >> 4U == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
      header.height = in.big16(at + 5);
      header.width = in.big16(at + 7);
    }
    const bool has_length = marker > 1 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
    at += has_length ? 2 + in.big16(at + 2) : 1;
  }
  header.is_cut_short = in.file.find("\xFF\xD9", at) == std::string_view::npos;
  return header;
}

PictureHeader gif_header(FileNumbers in) {
  // The longest code takes 12 bits, and stands for under 4,096 pixels.
  return {.width = in.little(6, 2), .height = in.little(8, 2), .most_pixels_per_byte = 4096};
}

PictureHeader bmp_header(FileNumbers in) {
  const bool is_os2 = in.little(14, 4) == 12;
  // A negative height means that the top row comes first.
  const auto side = [in](std::size_t at) {
    return static_cast<std::uint64_t>(std::llabs(static_cast<std::int32_t>(in.little(at, 4))));
  };
  return {.width = is_os2 ? in.little(18, 2) : side(18),
          .height = is_os2 ? in.little(20, 2) : side(22),
          .is_cut_short = in.file.size() < in.little(2, 4),
          .most_pixels_per_byte = 4096};  // two bytes end a row
}

PictureHeader webp_header(FileNumbers in) {
  PictureHeader header{.is_cut_short = in.file.size() < in.little(4, 4) + 8,
                       .most_pixels_per_byte = 32'768};  // a bit repeats up to 4,096 pixels
  constexpr std::uint64_t side_bits = 0x3FFF;
  const std::uint64_t coding = in.byte(15);  // the last letter of `VP8X`, `VP8L` or `VP8 `
  if (coding == 'X') {
    header.width = in.little(24, 3) + 1;
    header.height = in.little(27, 3) + 1;
  } else if (coding == 'L') {
    header.width = (in.little(21, 4) & side_bits) + 1;
    header.height = (in.little(21, 4) >> 14U & side_bits) + 1;
  } else if (coding == ' ') {
    header.width = in.little(26, 2) & side_bits;
    header.height = in.little(28, 2) & side_bits;
  }
  return header;
}

}  // namespace

PictureHeader header_of(std::string_view format, std::string_view file) {
  if (format == "jpeg") return jpeg_header({file});
  if (format == "gif") return gif_header({file});
  if (format == "bmp") return bmp_header({file});
  return format == "webp" ? webp_header({file}) : PictureHeader{};
}

}  // namespace maze::detail::scan
