#pragma once

#include "drawing/projection.hpp"
#include "maze/book.hpp"

// Mazes on paper. All lengths are in points.
namespace maze::detail {

inline constexpr double points_per_mm = 72 / 25.4;

/// A pencil does not fit in a narrower corridor.
inline constexpr double narrowest_corridor = 2 * points_per_mm;

constexpr Point extent_of(Paper paper) {
  return paper == Paper::a4 ? Point{595.28, 841.89} : Point{612, 792};
}

/// About 16 mm, which every office printer can reach.
inline constexpr double usual_page_margin = 46;

/// Such as `1.4 mm`, rounded down.
std::string in_millimetres(double points);

/// How large the parts of a maze come out.
struct PrintSize {
  Metrics metrics;
  double corridor;
  std::optional<double> label_size;  ///< That of rooms' names, if there are any

  /// As large as fits in `space`, but with cells no larger than `largest_cell`.
  static PrintSize within(const Scene& scene, Point space, double largest_cell,
                          double thinnest_wall);
};

}  // namespace maze::detail
