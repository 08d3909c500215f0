#pragma once

#include "cli/command.hpp"
#include "maze/image.hpp"
#include "maze/load.hpp"

namespace maze::cli {

inline std::vector<Format> writable_formats() {
  std::vector<Format> writable;
  std::ranges::copy_if(formats, std::back_inserter(writable), is_writable);
  return writable;
}

/// `--as` and `--output`, for the commands that write mazes.
struct MazeOutput {
  std::optional<Format> format;
  std::string path;

  Option format_option() {
    return choice("--as", "FORMAT", "Write it as", format, writable_formats());
  }

  /// The format asked for, or else the one that the file's extension stands for. A name for plain
  /// text leaves it open, and any other name is refused.
  [[nodiscard]] std::optional<Format> chosen_format() const;
};

/// Writes what `convert` gave for a format, to a file or standard output.
void write_converted(const std::string& path, const Layout& layout, Format format);

/// Converts a maze and writes it. Returns the notes.
std::vector<Diagnostic> write_maze(const std::string& path, const Layout& layout, Format format,
                                   Loss allowed = Loss::nothing);

/// The game that a maze in this format is played as. JSON holds either.
std::optional<Game> game_of(Format format);

/// Draws a maze in the format that the file's name asks for, or as text on standard output.
/// The answer is no if a solution was asked for and there is none.
Answer write_drawing(std::string path, const Layout& layout, DrawOptions options);

/// The usual ending of a file name, with its dot.
std::string extension_for(Format format);

/// The ending of a file name, in lower case and without its dot.
std::string extension_of(const std::string& path);

/// Whether a file with this ending may hold text of any format.
bool is_plain_text(const std::string& extension);

/// Throws if binary data would go to a terminal.
void require_binary_safe(const std::string& path, std::string_view what);

}  // namespace maze::cli
