#pragma once

#include "cli/command.hpp"
#include "maze/image.hpp"
#include "maze/load.hpp"

namespace maze::cli {

/// `--as` and `--output`, for the commands that write mazes.
struct MazeOutput {
  std::optional<Format> format;
  std::string path;

  Option format_option() {
    return choice("--as", "FORMAT", "Write it as", format, writable_formats);
  }

  /// The format asked for; failing that, the one that the file's name suggests, or the maze's own.
  [[nodiscard]] Format format_for(const Layout& layout) const;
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

/// Throws if a picture would replace the maze that it shows.
void require_not_input(const std::string& path, const Document& input);
void require_not_input(const std::string& path, const std::string& input_file);

/// Throws if binary data would go to a terminal.
void require_binary_safe(const std::string& path, std::string_view what);

}  // namespace maze::cli
