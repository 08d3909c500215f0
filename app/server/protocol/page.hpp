#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace maze::server {

struct PageFile {
  std::string_view type;
  std::string_view content;
};

/// The file of `app/web` at a path such as `/`, `/make` or `/play/main.js`.
std::optional<PageFile> page_file(std::string_view path);

/// A QR code for a link.
std::string qr_svg(const std::string& link);

/// The names and contents of the files in `app/web`, which the build compiles in.
std::span<const std::pair<std::string_view, std::string_view>> embedded_files();

}  // namespace maze::server
