#include <memory>

#include "cli/claims.hpp"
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
  const std::string& path = settings.output.path;
  const auto chosen = settings.output.chosen_format();
  const Document document = settings.input.open(maze, MazeInput::Need::walls_only);
  const Format format = chosen.value_or(native_format(document.layout));
  if (document.format != Format::png && settings.loss == Loss::nothing && !settings.input.given())
    release_input(path);
  tell(write_maze(path, document.layout, format, settings.loss));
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
