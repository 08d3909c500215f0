// Tells the formats of pictures apart, and names what our own pictures say about their maze.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace maze::detail {

/// A file format for pictures.
struct PictureKind {
  std::string_view name;   ///< For programs: `webp`
  std::string_view title;  ///< For people: `WebP`
};

/// It begins no text, in any encoding that is read.
inline constexpr char png_first_byte = '\x89';

/// How much of a file `picture_kind` wants to see.
inline constexpr std::size_t picture_head_bytes = 4096;

/// The key of the text chunk in which our own pictures state their grid.
inline constexpr std::string_view grid_chunk_key = "maze-grid";

/// What that chunk says in a picture of named rooms, which cannot be read back.
inline constexpr std::string_view rooms_chunk_text = "rooms";

/// What it says in a picture of a weave, whose tunnels would be taken for walls.
inline constexpr std::string_view weave_chunk_text = "weave";

inline bool is_unreadable(std::string_view grid_text) {
  return grid_text == rooms_chunk_text || grid_text == weave_chunk_text;
}

/// An SVG says the same as that chunk in a last comment, which begins like this.
inline constexpr std::string_view svg_grid_comment = "<!-- maze-grid ";

/// A PDF has such a keyword for each page that shows rooms or a weave.
std::string pdf_grid_keyword(std::size_t page, std::string_view grid_text);

/// The kind of picture that begins with these bytes, if any does.
std::optional<PictureKind> picture_kind(std::string_view head);

}  // namespace maze::detail
