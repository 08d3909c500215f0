#include <algorithm>
#include <filesystem>
#include <memory>

#include "base/file.hpp"
#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"
#include "cli/move_options.hpp"
#include "maze/image.hpp"

namespace maze::cli {
namespace {

struct DrawSettings {
  MazeInput input;
  MoveOptions moves;
  DrawOptions options;
  std::string output;
};

PictureFormat format_of(const std::string& path) {
  using enum PictureFormat;
  const std::string extension = extension_of(path);
  if (path.empty() || path == "-" || extension == "txt") return text;
  if (const auto format = detail::find_named(std::array{svg, png, pdf, dot}, extension))
    return *format;
  throw Error("the name " + detail::quote(path) + " does not say what kind of picture to make",
              "end it in .svg, .png, .pdf, .dot or .txt");
}

Answer run(const DrawSettings& settings, const std::string& maze) {
  format_of(settings.output);  // so that a bad name is refused before a long load
  const Document document = settings.moves.open(
      settings.input, maze,
      settings.options.solution ? MazeInput::Need::ends : MazeInput::Need::walls_only);
  if (!settings.moves.given())
    return write_drawing(settings.output, document.layout, settings.options);
  const Pathfinder map = settings.moves.pathfinder(document);
  DrawOptions options = settings.options;
  options.pathfinder = &map;
  return write_drawing(settings.output, document.layout, options);
}

}  // namespace

Answer write_drawing(std::string path, const Layout& layout, DrawOptions options) {
  PictureFormat format = format_of(path);
  const bool to_file = !path.empty() && path != "-";
  if (format != PictureFormat::dot && layout.shape() == nullptr && !fits_grid(layout)) {
    format = PictureFormat::dot;
    if (to_file) path = std::filesystem::path(path).replace_extension(".dot");
    if (to_file && detail::name_is_taken(path))
      throw Error("these rooms fit no grid, and can be drawn only for Graphviz",
                  "name a .dot file with -o");
    note("these rooms fit no grid, so they go to Graphviz .dot" + (to_file ? " in " + path : "") +
         "; dot -Tsvg makes a picture of that");
  }

  options.colour = !to_file && has_colour(Stream::out);
  options.progress = to_file ? progress_bar() : Progress();
  std::vector<Diagnostic> warnings;
  options.warn = [&warnings](const Diagnostic& warning) { warnings.push_back(warning); };
  write_output(path, [&](std::ostream& out) { draw(out, layout, format, options); });
  options.progress = {};
  tell(warnings);
  return std::ranges::count(warnings, "no-route", &Diagnostic::code) > 0 ? no : yes;
}

Command draw_command() {
  const auto settings = std::make_shared<DrawSettings>();
  return {
      "draw",
      "Draw a maze on the terminal, or as SVG, PNG, PDF or Graphviz",
      {"MAZE", 1, 1},
      settings->input.with_options(settings->moves.with_options({
          text("--output", "FILE", "Write a picture: .svg, .png, .pdf, .dot or .txt",
               settings->output),
          flag("--solution", "Show a shortest route from each start", settings->options.solution),
          flag("--heat", "Shade each place by its distance from the goal", settings->options.heat),
          flag("--openings", "Cut an entrance and an exit in the outer wall, with arrows",
               settings->options.openings),
          choice("--style", "STYLE", "Draw thin lines, where the maze allows it, or whole tiles",
                 settings->options.style, std::array{WallStyle::walls, WallStyle::blocks}),
      })),
      {{"maze draw runner --solution", "See the hidden maze and its answer"},
       {"maze draw race --heat -o race.png", "Make a picture"}},
      [settings](const Arguments& mazes) { return run(*settings, mazes[0]); }};
}

}  // namespace maze::cli
