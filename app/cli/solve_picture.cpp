#include "cli/solve_picture.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cli/claims.hpp"
#include "cli/console.hpp"
#include "cli/maze_output.hpp"

namespace maze::cli {
namespace {

std::optional<OverlayFormat> overlay_format_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == "png") return OverlayFormat::png;
  if (extension == "jpg" || extension == "jpeg") return OverlayFormat::jpeg;
  return std::nullopt;
}

PictureSolution solve_or_show_candidates(const Picture& picture, const LoadOptions& options,
                                         const std::string& output) {
  try {
    return solve_picture(picture, options);
  } catch (const UnclearPicture& doubt) {
    const auto format = overlay_format_of(output);
    if (!format) throw;
    write_output(output, [&](std::ostream& out) {
      draw_candidates(out, picture, doubt.candidates(), *format);
    });
    note(detail::concat(detail::printable(output), " shows ",
                        detail::counted(doubt.candidates().size(), "candidate end")));
    throw;
  }
}

}  // namespace

PictureSolution solve_and_draw(const Picture& picture, const LoadOptions& options,
                               const std::string& output) {
  const std::array drawings{"svg", "pdf", "dot", "txt"};
  if (!output.empty() && output != "-" && !overlay_format_of(output) &&
      std::ranges::find(drawings, extension_of(output)) == drawings.end()) {
    throw Error(
        "the name " + detail::quote(output) + " does not say what kind of picture to make",
        "end it in .png or .jpg; a square grid can also be drawn as .svg, .pdf, .dot or .txt");
  }
  if (!output.empty()) claim_output(output);
  PictureSolution solution = solve_or_show_candidates(picture, options, output);
  tell(solution.notes);
  if (output.empty()) return solution;
  if (const auto format = overlay_format_of(output)) {
    write_output(output, [&](std::ostream& out) { draw_routes(out, picture, solution, *format); });
  } else if (solution.grid) {
    write_drawing(output, *solution.grid, {.solution = true});
  } else {
    throw Error("a maze without a square grid can be shown only on its own picture",
                "name a .png or .jpg file with -o");
  }
  return solution;
}

}  // namespace maze::cli
