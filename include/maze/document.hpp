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
};

}  // namespace maze
