// `maze draw`.
#include <memory>

#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"

namespace maze::cli {
namespace {

struct DrawSettings {
  operations::DrawRequest request;
  std::string output;
};

Answer run(DrawSettings settings, const std::string& maze) {
  const auto type = image_type_named(settings.output);
  if (!type || type == operations::ImageType::jpg) throw bad_picture_name(settings.output);
  settings.request.as = *type;
  settings.request.maze = maze_source(maze);
  const auto outcome =
      operations::run(settings.request, picture_output(settings.output), terminal_environment());
  return outcome.ok ? yes : no;
}

}  // namespace

Command draw_command() {
  const auto settings = std::make_shared<DrawSettings>();
  return {"draw",
          "Draw a maze on the terminal, or as SVG, PNG, PDF or Graphviz",
          {"MAZE", 1, 1},
          with_options_before(
              options_of(settings->request, as_flag), "--solution",
              {text("--output", "FILE", "Write a picture: .svg, .png, .pdf, .dot or .txt",
                    settings->output)}),
          {{"maze draw runner --solution", "See the hidden maze and its answer"},
           {"maze draw race --heat -o race.png", "Make a picture"}},
          [settings](const Arguments& mazes) { return run(*settings, mazes[0]); }};
}

}  // namespace maze::cli
