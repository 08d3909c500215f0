#include <filesystem>
#include <memory>

#include "cli/console.hpp"
#include "cli/maze_input.hpp"

namespace maze::cli {
namespace {

struct Settings {
  MazeInput input;
  std::optional<Format> format;
  std::string output;
  Loss loss = Loss::nothing;
};

Answer run(const Settings& settings, const std::string& maze) {
  const Document document = settings.input.open(maze, MazeInput::Need::walls_only);
  const Conversion conversion = convert(
      document.layout, settings.format.value_or(native_format(document.layout)), settings.loss);
  write_output(settings.output, [&](std::ostream& out) {
    write(out, conversion.layout, settings.format.value_or(native_format(document.layout)));
  });
  tell(conversion.notes);
  return yes;
}

}  // namespace

Command convert_command() {
  const auto settings = std::make_shared<Settings>();
  return {"convert",
          "Write a maze in another format, or say what would be lost",
          {"MAZE", 1, 1},
          settings->input.with_options({
              choice("--as", "FORMAT", "Write it as", settings->format, formats),
              text("--output", "FILE", "Write here, not to standard output", settings->output),
              flag("--lossy", "Allow losing room names, starts and goals, but never walls or jumps",
                   settings->loss, Loss::names_and_ends),
          }),
          {{"maze convert race --as blocks", "Rewrite it with # for walls"},
           {"maze convert scan.png --as tiles -o Maze.txt",
            "Turn a picture into a file that you can edit"}},
          [settings](const Arguments& mazes) { return run(*settings, mazes[0]); }};
}

}  // namespace maze::cli
