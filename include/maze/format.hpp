#pragma once

#include <array>
#include <iosfwd>
#include <vector>

#include "maze/diagnostic.hpp"
#include "maze/layout.hpp"

namespace maze {

/// The file formats. `docs/formats.md` describes them.
enum class Format : std::uint8_t { tiles, rooms, blocks, lines, movingai, png };

/// Every format.
inline constexpr std::array formats{Format::tiles, Format::rooms,    Format::blocks,
                                    Format::lines, Format::movingai, Format::png};

/// The format's name, spelt as the enumerator is.
std::string_view name_of(Format format);

/// The text format that holds this maze as it is: `tiles`, `rooms` or `lines`.
Format native_format(const Layout& layout);

/// What a conversion may give up. Walls, passages and jumps are never lost.
enum class Loss : std::uint8_t { nothing, names_and_ends };

/// A maze made ready for a format, and what changed on the way.
struct Conversion {
  Layout layout;
  std::vector<Diagnostic> notes;
};

/// The same maze in the shape that `format` holds: tiles become rooms, or rooms tiles.
/// Throws an `Error` that says what would be lost, if that is more than `allowed`.
Conversion convert(const Layout& layout, Format format, Loss allowed = Loss::nothing);

/// Converts the maze, writes it in a text format and returns the notes. Nothing is written if the
/// conversion is refused. For `Format::png`, see `<maze/image.hpp>`.
std::vector<Diagnostic> write(std::ostream& out, const Layout& layout, Format format,
                              Loss allowed = Loss::nothing);

}  // namespace maze
