#pragma once

#include <optional>
#include <string>

#include "base/text.hpp"
#include "draw/palette.hpp"

// What pictures in text have in common.
namespace maze::detail {

struct Glyph {
  std::string text;
  std::string_view colour{};  ///< A terminal's code
};

inline constexpr std::string_view route_code = "1;34";
inline constexpr std::string_view start_code = "1;32";
inline constexpr std::string_view goal_code = "1;31";

/// 0 at a goal, and 9 farthest away.
inline std::string heat_digit(double heat) { return concat(std::lround(9 * heat)); }

/// The glyph with a terminal's codes for its colour, and for the heat behind it.
inline std::string coloured(const Glyph& glyph, std::optional<double> heat) {
  if (!heat && glyph.colour.empty()) return glyph.text;
  std::string codes(glyph.colour.empty() ? "30" : glyph.colour);
  if (heat) {
    const Colour shade = palette::heat(*heat);
    codes += concat(";48;2;", int{shade.red}, ';', int{shade.green}, ';', int{shade.blue});
  }
  return concat("\x1b[", codes, 'm', glyph.text, "\x1b[0m");
}

}  // namespace maze::detail
