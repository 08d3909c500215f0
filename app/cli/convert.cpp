#include <memory>

#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"

namespace maze::cli {
namespace {

struct ConvertSettings {
  MazeInput input;
  MazeOutput output;
  Loss loss = Loss::nothing;
};

Answer run(const ConvertSettings& settings, const std::string& maze) {
  const Layout layout = settings.input.open(maze, MazeInput::Need::walls_only).layout;
  tell(write_maze(settings.output.path, layout, settings.output.format_for(layout), settings.loss));
  return yes;
}

}  // namespace

Command convert_command() {
  const auto settings = std::make_shared<ConvertSettings>();
  return {"convert",
          "Write a maze in another format, or say what would be lost",
          {"MAZE", 1, 1},
          settings->input.with_options({
              settings->output.format_option(),
              text("--output", "FILE", "Write here, not to standard output", settings->output.path),
              flag("--lossy", "Allow losing room names, starts and goals, but never walls or jumps",
                   settings->loss, Loss::names_and_ends),
          }),
          {{"maze convert race --as blocks", "Rewrite it with # for walls"},
           {"maze convert scan.png --as tiles -o Maze.txt",
            "Turn a picture into a file that you can edit"}},
          [settings](const Arguments& mazes) { return run(*settings, mazes[0]); }};
}

}  // namespace maze::cli
