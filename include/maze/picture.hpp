// What is found in a picture of a maze, and the interface through which the portable library asks
// for it. The optional `maze::scan` library does the work: see <maze/scan.hpp>.
#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maze/load.hpp"

namespace maze {

class Painter;

/// A pixel of the upright picture, counted from 0 at the top left.
struct PicturePoint {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(PicturePoint, PicturePoint) = default;
};

/// The refusal of a picture that shows a maze, but leaves its ends or its walls in doubt.
class UnclearPicture : public Error {
 public:
  /// What is in doubt.
  enum class Doubt : std::uint8_t { ends, walls };

  UnclearPicture(Diagnostic diagnostic, Doubt doubt, std::vector<PicturePoint> candidates)
      : Error(std::vector{std::move(diagnostic)}),
        doubt_(doubt),
        candidates_(std::make_shared<const std::vector<PicturePoint>>(std::move(candidates))) {}

  [[nodiscard]] Doubt doubt() const noexcept { return doubt_; }

  /// The places that might be ends, in the order in which the message numbers them.
  [[nodiscard]] const std::vector<PicturePoint>& candidates() const noexcept {
    return *candidates_;
  }

 private:
  Doubt doubt_;
  std::shared_ptr<const std::vector<PicturePoint>> candidates_;  // so that copies cannot throw
};

/// A route in a picture from one start, or the fact that there is none.
struct PictureRoute {
  std::string from;                    ///< A tile's name, or without a grid `@X,Y`
  std::string to{};                    ///< The goal reached
  std::optional<std::size_t> moves{};  ///< In tiles, or without a grid in pixels
  Route route{};                       ///< Empty without a grid
  std::vector<PicturePoint> pixels{};  ///< A polyline down the middle of the corridors
};

/// What `solve_picture` found.
struct PictureSolution {
  std::vector<PictureRoute> routes;
  std::optional<Grid> grid{};       ///< The maze as tiles, if it is drawn on a square grid
  double corridor_width = 0;        ///< In pixels
  std::vector<Diagnostic> notes{};  ///< Whatever was inferred
};

/// What a picture is written as, once it has been drawn on.
enum class OverlayFormat : std::uint8_t { png, jpeg };

/// A picture's file that has been read. <maze/scan.hpp> describes each of these steps.
class OpenedPicture {
 public:
  virtual ~OpenedPicture() = default;

  [[nodiscard]] virtual std::string_view format() const = 0;
  [[nodiscard]] virtual PictureSolution solve(const LoadOptions& options) const = 0;
  [[nodiscard]] virtual Grid mask() const = 0;
  virtual void draw_routes(std::ostream& out, const PictureSolution& solution,
                           OverlayFormat as) const = 0;
  virtual void draw_candidates(std::ostream& out, const std::vector<PicturePoint>& candidates,
                               OverlayFormat as) const = 0;
};

/// The work on pictures that needs other libraries. A request that needs a missing part is refused.
struct PictureTools {
  const Painter* painter = nullptr;
  PictureReader read{};  ///< Finds the grid in a picture
  std::function<std::unique_ptr<const OpenedPicture>(std::istream& in, const std::string& name,
                                                     const LoadOptions& options)>
      open{};
  std::function<Grid(const std::string& text, const Warn& warn)> text_mask{};
};

}  // namespace maze
