#pragma once

#include <memory>
#include <string>
#include <vector>

#include "maze/format.hpp"

// What readers produce.
namespace maze {

namespace detail {
class SourceMap;
}

/// The tiles and marks found in a picture, and notes on how they were found.
struct ScannedPicture {
  Grid grid;
  std::vector<std::string> notes;
};

/// The symbol that each tile has in its file.
struct TileSymbols {
  std::vector<std::string> texts;     ///< Each symbol once. A blank is `" "`
  std::vector<std::uint8_t> indices;  ///< For each tile, into `texts`

  [[nodiscard]] const std::string& at(Place tile) const { return texts[indices[tile]]; }
  /// The index of a symbol, which may be spelt as in the file, such as `1.0` for `1`.
  [[nodiscard]] std::optional<std::uint8_t> find(std::string_view symbol) const;
};

/// Where a maze came from.
enum class Origin : std::uint8_t { file, stream, built_in, id };

/// A maze together with what is known about its source.
struct Document {
  Layout layout;
  Format format = Format::tiles;
  Origin origin = Origin::stream;
  std::string name{};               ///< The path, the built-in name or the ID
  std::vector<Diagnostic> notes{};  ///< Warnings, and whatever was inferred or skipped
  std::shared_ptr<const detail::SourceMap> source{};  ///< Set by `LoadOptions::locate`
  /// The format of every picture is `Format::png`. `read_picture` says here which it really was.
  std::string picture_format{};
  /// Set by `LoadOptions::symbols`, for a grid of symbols, a tile file or a Moving AI map.
  std::optional<TileSymbols> symbols{};
};

}  // namespace maze
