#include "cli/maze_output.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "maze/image.hpp"

namespace maze::cli {

std::optional<Format> MazeOutput::chosen_format() const {
  const std::string extension = extension_of(path);
  if (format || is_plain_text(extension)) return format;
  if (extension == "map") return Format::movingai;
  if (const auto named = detail::find_named(writable_formats(), extension)) return named;
  if (std::ranges::count(std::array{"svg", "pdf", "dot", "jpg", "jpeg", "gif", "webp"}, extension) >
      0)
    throw Error("." + extension + " is a picture, not a maze file",
                "maze draw makes pictures, as .svg, .png, .pdf or .dot");
  throw Error("a maze cannot be written as ." + detail::printable(extension),
              "end the name in .txt, .csv, .json, .png, .map, .maz or .num, or keep it and choose "
              "a format with --as");
}

void write_converted(const std::string& path, const Layout& layout, Format format) {
  if (format == Format::png) require_binary_safe(path, "a PNG");
  if (format == Format::maz) require_binary_safe(path, "a .maz file");
  write_output(path, [&](std::ostream& out) {
    if (format == Format::png)
      return draw(out, layout, PictureFormat::png, {.progress = progress_bar()});
    write(out, layout, format);
  });
}

std::vector<Diagnostic> write_maze(const std::string& path, const Layout& layout, Format format,
                                   Loss allowed) {
  if (format == Format::png && layout.shape() != nullptr)
    throw Error("as png, the maze would lose its shape",
                "for a picture of it, type: maze draw MAZE -o FILE.png");
  Conversion conversion = convert(layout, format, allowed);
  write_converted(path, conversion.layout, format);
  return std::move(conversion.notes);
}

std::optional<Game> game_of(Format format) {
  using enum Format;
  if (format == json) return std::nullopt;
  return std::ranges::count(std::array{rooms, lines, micromouse, maz, num}, format) > 0
             ? Game::runner
             : Game::race;
}

std::string extension_for(Format format) {
  using enum Format;
  if (std::ranges::count(std::array{png, csv, json, maz, num}, format) > 0)
    return detail::concat('.', name_of(format));
  return format == Format::movingai ? ".map" : ".txt";
}

std::string extension_of(const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension().string();
  return detail::folded(extension.empty() ? "" : extension.substr(1));
}

bool is_plain_text(const std::string& extension) {
  return std::ranges::count(std::array{"", "txt", "maze", "dat"}, extension) > 0;
}

void require_binary_safe(const std::string& path, std::string_view what) {
  if ((path.empty() || path == "-") && is_terminal(Stream::out))
    throw Error(detail::concat(what, " cannot be shown on a terminal"), "name a file with -o");
}

}  // namespace maze::cli
