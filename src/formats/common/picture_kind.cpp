#include "formats/common/picture_kind.hpp"

#include "maze/text.hpp"

namespace maze::detail {

std::string pdf_grid_keyword(std::size_t page, std::string_view grid_text) {
  return concat(grid_chunk_key, ':', page, ':', grid_text);
}

std::optional<PictureKind> picture_kind(std::string_view head) {
  using namespace std::string_view_literals;
  const auto has = [head](std::size_t at, std::string_view bytes) {
    return head.size() >= at && head.substr(at).starts_with(bytes);
  };
  if (has(0, {&png_first_byte, 1})) return PictureKind{"png", "PNG"};
  if (has(0, "\xFF\xD8\xFF")) return PictureKind{"jpeg", "JPEG"};
  if (has(0, "GIF87a") || has(0, "GIF89a")) return PictureKind{"gif", "GIF"};
  if (has(0, "BM") && has(15, "\0\0\0"sv)) return PictureKind{"bmp", "BMP"};
  if (has(0, "RIFF") && has(8, "WEBP")) return PictureKind{"webp", "WebP"};
  if (has(0, "%PDF-")) return PictureKind{"pdf", "PDF"};
  if (has(0, "\0\0\0"sv) && has(4, "ftyp")) {
    // The first box lists the standards that the file follows. A video has such a box too.
    const std::string_view brands = head.substr(0, static_cast<unsigned char>(head[3]));
    const auto lists = [brands](std::string_view brand) {
      return brands.find(brand) != std::string_view::npos;
    };
    if (lists("avif")) return PictureKind{"avif", "AVIF"};
    if (lists("heic") || lists("heix") || lists("mif1")) return PictureKind{"heic", "HEIC"};
  }

  const std::string_view text = trimmed(head.substr(has(0, "\xEF\xBB\xBF") ? 3 : 0));
  const std::size_t svg = text.find("<svg");
  const bool in_a_page = text.find("<html") < svg;
  if (text.starts_with('<') && svg != std::string_view::npos && !in_a_page)
    return PictureKind{"svg", "SVG"};
  return std::nullopt;
}

}  // namespace maze::detail
