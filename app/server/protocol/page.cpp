#include "server/protocol/page.hpp"

#include <qrencode.h>

#include <memory>

#include "maze/text.hpp"

namespace maze::server {

std::optional<PageFile> page_file(std::string_view path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> types{
      {{".html", "text/html; charset=utf-8"},
       {".js", "text/javascript; charset=utf-8"},
       {".css", "text/css; charset=utf-8"},
       {".svg", "image/svg+xml"}}};
  // A path that names no file stands for a folder's page, with or without the last slash.
  const std::string_view slash = path.ends_with('/') ? "" : "/";
  const std::string wanted = path.find('.') == std::string_view::npos
                                 ? concat(path, slash, "index.html")
                                 : std::string(path);
  for (const auto& [name, content] : embedded_files()) {
    for (const auto& [ending, type] : types) {
      if (name.ends_with(ending) && wanted == concat('/', name)) return PageFile{type, content};
    }
  }
  return std::nullopt;
}

std::string qr_svg(const std::string& link) {
  const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
      QRcode_encodeString8bit(link.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
  if (!code) throw std::bad_alloc();
  constexpr int quiet_zone = 4;
  std::string squares;
  for (int module = 0; module < code->width * code->width; ++module) {
    if ((code->data[module] & 1U) != 0)
      squares += concat('M', module % code->width + quiet_zone, ' ',
                        module / code->width + quiet_zone, "h1v1h-1z");
  }
  const int side = code->width + 2 * quiet_zone;
  return concat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges" viewBox="0 0 )", side,
      ' ', side, R"("><rect width="100%" height="100%" fill="#fff"/><path d=")", squares,
      R"("/></svg>)");
}

}  // namespace maze::server
