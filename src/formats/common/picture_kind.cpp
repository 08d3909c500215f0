#include "formats/common/picture_kind.hpp"

#include "maze/text.hpp"

namespace maze::detail {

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

  const std::string_view text = trimmed(head.substr(has(0, "\xEF\xBB\xBF") ? 3 : 0));
  const std::size_t svg = text.find("<svg");
  const bool in_a_page = text.find("<html") < svg;
  if (text.starts_with('<') && svg != std::string_view::npos && !in_a_page)
    return PictureKind{"svg", "SVG"};
  return std::nullopt;
}

}  // namespace maze::detail
