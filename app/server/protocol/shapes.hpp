#pragma once

#include <optional>
#include <string_view>

#include "maze/generate.hpp"
#include "server/protocol/json.hpp"

// Shaped mazes as the protocol names and describes them.
namespace maze::server {

/// What to generate for an order's `shape`: a tiling, `weave`, or a mask on squares.
std::optional<GenerateOptions> shape_named(std::string_view name);

/// One cell of a shape, with its outline and its exits.
Json json_of_cell(const Layout& layout, Place cell);

}  // namespace maze::server
