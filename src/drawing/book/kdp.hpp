#pragma once

#include <array>

#include "model/point.hpp"

// Amazon KDP's rules for the interior of a paperback without bleed. Lengths are in points.
namespace maze::detail::kdp {

inline constexpr int min_pages = 24;
inline constexpr double thinnest_line = 0.75;
inline constexpr double smallest_text = 7;
inline constexpr Point smallest_trim{4 * 72, 6 * 72};
inline constexpr Point largest_trim{8.5 * 72, 11.7 * 72};

/// A thicker book loses more of each page to its binding.
struct Binding {
  int max_pages;
  double inside_margin;
};

inline constexpr std::array<Binding, 3> bindings{{{150, 27}, {300, 36}, {500, 45}}};

}  // namespace maze::detail::kdp
