// A maze's kind is what to ask for to get another like it: its shape, mask and weave, or that it is
// a dungeon or a cave.
#pragma once

#include <optional>
#include <string_view>

#include "maze/generate.hpp"

namespace maze::detail {

/// Adds what a name stands for: a tiling, a named mask or `weave`. False if it is none of them.
bool take_shape_name(std::string_view name, GenerateOptions& kind);

/// The kind of a maze that is called `title`, which may be its ID. Nothing for a plain maze.
std::optional<GenerateOptions> kind_of(const Layout& layout, std::string_view title);

}  // namespace maze::detail
