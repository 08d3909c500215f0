#include <memory>

#include "base/file.hpp"
#include "cli/claims.hpp"
#include "cli/console.hpp"
#include "cli/left_out.hpp"
#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"

namespace maze::cli {
namespace {

struct ConvertSettings {
  MazeInput input;
  MazeOutput output;
  Loss loss = Loss::nothing;
};

/// What the maze's own file holds, and the conversion would not.
std::optional<std::string> loss_in_place(const ConvertSettings& settings, const Document& document,
                                         Format format) {
  const auto is_text = [](Format given) { return given != Format::png && given != Format::maz; };
  if (!is_text(document.format)) return "a file that is not text";
  if (!is_text(format)) return "its text";
  if (settings.loss != Loss::nothing) {
    try {
      convert(document.layout, format);
    } catch (const Error&) {
      return "what --lossy leaves out";
    }
  }
  LoadOptions as_it_is = settings.input.options();
  as_it_is.from = as_it_is.to = std::nullopt;
  as_it_is.need_ends = false;
  as_it_is.symbols = true;
  const Document own = load_document(settings.output.path, as_it_is);
  const auto is_kept = [](const std::vector<Place>& old, const std::vector<Place>& chosen) {
    return old.empty() || old == chosen;
  };
  const Ends& ends = own.layout.ends();
  if (!is_kept(ends.starts, document.layout.ends().starts) ||
      !is_kept(ends.goals, document.layout.ends().goals))
    return "its own start or goal";
  std::ifstream file = detail::open_for_reading(settings.output.path);
  return left_out_of(own, file);
}

Answer run(const ConvertSettings& settings, const std::string& maze) {
  const std::string& path = settings.output.path;
  const auto chosen = settings.output.chosen_format();
  const Document document = settings.input.open(maze, MazeInput::Need::walls_only);
  const Format format = chosen.value_or(native_format(document.layout));
  if (!path.empty() && path != "-" && is_claimed_input(path)) {
    if (const auto loss = loss_in_place(settings, document, format)) {
      throw Error({Diagnostic{.file = path,
                              .message = "this would replace the maze, and lose " + *loss,
                              .hint = "name another file"}});
    }
    release_input(path);
  }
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
