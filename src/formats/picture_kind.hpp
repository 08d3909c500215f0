#pragma once

#include <optional>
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

/// The kind of picture that begins with these bytes, if any does.
std::optional<PictureKind> picture_kind(std::string_view head);

}  // namespace maze::detail
