// The draw operation, whose pictures solve and generate write too.
#include <algorithm>
#include <array>

#include "operations/shared.hpp"

namespace maze::operations {
namespace {

// Both are in the order of `ImageType`.
constexpr std::array<std::string_view, 6> image_extensions{"txt", "svg", "png",
                                                           "pdf", "dot", "jpg"};
constexpr std::array drawn_formats{PictureFormat::text, PictureFormat::svg, PictureFormat::png,
                                   PictureFormat::pdf, PictureFormat::dot};

}  // namespace

std::optional<ImageType> image_type_of(std::string_view extension) {
  for (std::size_t i = 0; i < image_extensions.size(); ++i) {
    if (extension == image_extensions[i]) return static_cast<ImageType>(i);
  }
  return extension == "jpeg" ? std::optional(ImageType::jpg) : std::nullopt;
}

Outcome write_drawing(const Output& output, const Layout& layout, ImageType type,
                      DrawOptions options, const Environment& environment) {
  if (type == ImageType::jpg)
    throw Error(ErrorCode::wrong_output, "only the routes on a picture can be drawn as JPEG", {},
                {"as"});
  const bool needs_graphviz =
      type != ImageType::dot && layout.shape() == nullptr && !fits_grid(layout);
  const auto index = static_cast<std::size_t>(needs_graphviz ? ImageType::dot : type);
  const FileType file_type{std::string(image_extensions[index])};

  options.colour = output.colour;
  options.progress = output.is_screen ? Progress() : environment.progress();
  std::vector<Diagnostic> warnings;  // held back, so that none is printed into a progress bar
  options.warn = [&warnings](const Diagnostic& warning) { warnings.push_back(warning); };
  const std::string name = output.write(file_type, [&](std::ostream& out) {
    draw(out, layout, drawn_formats[index], options, painter_of(environment));
  });
  options.progress = {};
  if (needs_graphviz)
    note(environment,
         concat("these rooms fit no grid, so they go to Graphviz .dot", name.empty() ? "" : " in ",
                name, "; dot -Tsvg makes a picture of that"));
  pass_on(environment, warnings);
  return {std::ranges::count(warnings, "no-route", &Diagnostic::code) == 0, file_type};
}

Outcome run(const DrawRequest& request, const Output& output, const Environment& environment) {
  DrawOptions options = request.options;
  const Document document =
      open_maze(request.maze, request.load, options.solution ? Need::ends : Need::walls_only,
                request.moves, environment);
  std::optional<Pathfinder> map;
  if (request.moves.given())
    options.pathfinder =
        &map.emplace(pathfinder_for(document, request.moves, environment.spelling));
  return write_drawing(output, document.layout, request.as, options, environment);
}

std::vector<Option> options_of(DrawRequest& request, Spelling spelling) {
  std::vector<Option> own{
      flag(spelling("solution"), "Show a shortest route from each start", request.options.solution),
      flag(spelling("heat"), "Shade each place by its distance from the goal",
           request.options.heat),
      flag(spelling("openings"), "Cut an entrance and an exit in the outer wall, with arrows",
           request.options.openings),
      choice(spelling("style"), "STYLE",
             "Draw thin lines, where the maze allows it, or whole tiles", request.options.style,
             std::array{WallStyle::walls, WallStyle::blocks}),
  };
  return with_load_options(with_move_options(std::move(own), request.moves, spelling), request.load,
                           spelling);
}

}  // namespace maze::operations
