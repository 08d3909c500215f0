#include "maze/generate.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <iostream>
#include <memory>

#include "base/file.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/mask.hpp"
#include "cli/maze_output.hpp"
#include "cli/seed.hpp"
#include "maze/difficulty.hpp"
#include "maze/limits.hpp"
#include "maze/solve.hpp"

namespace maze::cli {
namespace {

using detail::quote;

struct GenerateSettings {
  GenerateOptions options;
  std::optional<std::uint64_t> seed;
  std::optional<int> count;
  std::string mask;
  MazeOutput output;
};

Option size_option(std::optional<Size>& size) {
  return {"--size", "WxH",
          "Width and height in cells, or a round maze's rings; a race has 2W+1 by 2H+1 tiles",
          [&size](const std::string& given) {
            const std::size_t times = detail::folded(given).find('x');
            const auto width = detail::parse_number<int>(given.substr(0, times));
            const auto height = times == std::string::npos
                                    ? width
                                    : detail::parse_number<int>(given.substr(times + 1));
            if (width < 1 || height < 1)
              throw Error(quote(given) + " is not a size", "write it like 20x15");
            size = {width.value_or(0), height.value_or(0)};
          }};
}

Option loops_option(double& loops) {
  return {"--loops", "FRACTION",
          "The share of dead ends to open, or of a dungeon's further corridors, from 0 to 1",
          [&loops](const std::string& given) {
            const auto share = detail::parse_number<double>(given);
            if (!(share >= 0 && share <= 1))
              throw Error(quote(given) + " is not a fraction from 0 to 1", "write it like 0.25");
            loops = share.value_or(0);
          }};
}

/// The table's line for a maze, as it is in its file.
std::string answers_for(const std::string& file, const std::string& id, const Layout& written) {
  std::vector<std::string> moves;
  std::vector<std::string> routes;
  for (const Solution& solution : solve(written)) {
    moves.push_back(std::to_string(solution.route.size()));
    routes.push_back(written.spell(solution.route));
  }
  const auto score = difficulty(written);
  return fmt::format("{}\t{}\t{}\t{}\t{}\n", file, id.empty() ? "-" : id,
                     score ? std::to_string(level_of(*score)) : "-", fmt::join(moves, ","),
                     fmt::join(routes, ","));
}

/// Throws if the folder has any of these files, which the user did not name and may not lose.
void require_free(const std::filesystem::path& folder, const std::vector<std::string>& files) {
  for (const std::string& file : files) {
    if (!detail::name_is_taken(folder / file)) continue;
    throw Error(
        {Diagnostic{.file = folder,
                    .message = "this folder holds a set of mazes already, or at least " + file,
                    .hint = "name another with -o"}});
  }
}

bool names_drawing(const MazeOutput& output) {
  const std::string extension = extension_of(output.path);
  return !output.format && (extension == "svg" || extension == "pdf");
}

/// Whether the output is to be only a picture. Any maze but a shape can be read back from a PNG.
bool wants_picture(const MazeOutput& output, const Layout& layout) {
  return names_drawing(output) ||
         (layout.shape() != nullptr && extension_of(output.path) == "png" &&
          output.chosen_format() == Format::png);
}

/// Roughly, the memory that a maze takes.
std::size_t bits_of(const Layout& layout) {
  return layout.place_count() * (layout.grid() != nullptr ? 1 : 8 * sizeof(Links));
}

/// Writes a numbered file for each maze, and a table. Returns the last ID.
std::string write_folder(const GenerateSettings& settings, const GenerateOptions& options) {
  const std::filesystem::path folder = settings.output.path;
  const int count = settings.count.value_or(1);
  if (folder.empty() || folder == "-")
    throw Error("--count needs a folder to write to", "name one with -o");
  std::error_code error;
  if (!settings.output.format && !is_plain_text(extension_of(folder)) &&
      !std::filesystem::is_directory(folder, error)) {
    throw Error("--count writes a folder, and " + quote(folder.string()) + " is the name of a file",
                "leave out the extension or end the name in /, and choose a format with --as");
  }

  // All are found before any is written, so that a refusal leaves nothing behind.
  Series series;
  std::vector<Generated> mazes{series.next(options)};
  const Format format = settings.output.format.value_or(native_format(mazes[0].layout));
  std::vector<std::string> files;
  for (int number = 1; number <= count; ++number)
    files.push_back(
        fmt::format("maze-{:0{}}{}", number, std::to_string(count).size(), extension_for(format)));
  require_free(folder, {"answers.tsv"});
  require_free(folder, files);

  Progress progress = progress_bar();
  while (std::ssize(mazes) < count) {
    mazes.push_back(series.next(options));
    if (mazes.size() * bits_of(mazes[0].layout) > 8 * limits::tiles)
      throw Error("so many mazes of this size would not fit in memory", "ask for fewer at a time");
    if (progress) progress("generating", static_cast<double>(mazes.size()) / count);
  }
  Conversion conversion = convert(mazes[0].layout, format);
  if (std::filesystem::create_directories(folder, error); error)
    throw Error(
        {Diagnostic{.file = folder, .message = "cannot make this folder: " + error.message()}});

  std::string table = "file\tid\tlevel\tmoves\troute\n";
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    if (i > 0) conversion = convert(mazes[i].layout, format);
    write_converted(folder / files[i], conversion.layout, format);
    table += answers_for(files[i], mazes[i].id, conversion.layout);
    if (progress) progress("writing", static_cast<double>(i) / count);
  }
  progress = {};
  write_output(folder / "answers.tsv", [&table](std::ostream& out) { out << table; });
  tell(conversion.notes);
  note(fmt::format("wrote {}, with the IDs and answers in {}",
                   detail::counted(mazes.size(), "maze"), (folder / "answers.tsv").string()));
  return mazes.back().id;
}

std::string write_one(const GenerateSettings& settings, GenerateOptions options) {
  // A bad name is refused before the work.
  if (!names_drawing(settings.output)) std::ignore = settings.output.chosen_format();
  options.progress = progress_bar();
  const Generated maze = generate(options);
  options.progress = {};
  if (wants_picture(settings.output, maze.layout)) {
    write_drawing(settings.output.path, maze.layout, {});
  } else {
    // A Moving AI map never has ends.
    const Format format = settings.output.chosen_format().value_or(native_format(maze.layout));
    tell(write_maze(settings.output.path, maze.layout, format,
                    format == Format::movingai ? Loss::names_and_ends : Loss::nothing));
  }
  std::cout.flush();
  return maze.id;
}

Answer run(const GenerateSettings& settings) {
  GenerateOptions options = settings.options;
  options.seed = seed_or_random(settings.seed);
  if (!settings.mask.empty()) use_mask(settings.mask, options);
  const auto format = settings.output.format;
  if (options.level && format && game_of(*format).value_or(options.game) != options.game) {
    throw Error(
        fmt::format("as {} the maze would be played as the other game, and so be of another level",
                    name_of(*format)),
        options.game == Game::race ? "add --game runner --snakes 0 --ladders 0"
                                   : "leave out --game runner");
  }
  std::error_code ignored;
  const std::string& path = settings.output.path;
  const bool to_folder = settings.count > 1 ||
                         (settings.count && !path.empty() && extension_of(path).empty()) ||
                         std::filesystem::is_directory(path, ignored);
  const std::string id = to_folder ? write_folder(settings, options) : write_one(settings, options);
  if (id.empty()) {
    note("a maze whose mask is a picture or a text has no ID, so only a .json file keeps it");
  } else {
    std::cerr << "ID: " << id << '\n';
  }
  return yes;
}

}  // namespace

Command generate_command() {
  const auto settings = std::make_shared<GenerateSettings>();
  GenerateOptions& options = settings->options;
  return {
      "generate",
      "Make solvable mazes, each with a permanent ID",
      {},
      {choice("--game", "GAME", "Make it for", options.game, std::array{Game::race, Game::runner}),
       size_option(options.size),
       word("--shape", "SHAPE", "The shape of its cells", options.shape, tilings()),
       text("--mask", "MASK", "Fit it into an outline: " + mask_choices(), settings->mask),
       flag("--weave", "Let passages cross over and under, on squares", options.weave),
       number("--level",
              "From 1, for a small child, to 5, a challenge for an adult; it chooses the size if "
              "none is given",
              options.level, easiest_level, hardest_level),
       choice("--algorithm", "NAME", "Carve it with", options.algorithm, algorithms),
       loops_option(options.loops),
       number("--players", "Starts in a race, all equally far from the goal", options.players, 1,
              limits::generated_starts),
       number("--snakes", "Snakes in the runner", options.snakes, 0, 50'000'000),
       number("--ladders", "Ladders in the runner", options.ladders, 0, 50'000'000),
       seed_option("Make the same mazes again", settings->seed),
       number("--count",
              "Write this many different mazes, and a table of their answers, to the folder -o",
              settings->count, 1, 100'000),
       settings->output.format_option(),
       text(
           "--output", "FILE",
           "Write to this file or folder, not to standard output; .svg, .pdf and .png are pictures",
           settings->output.path)},
      {{"maze generate --level 2 -o Maze.txt", "Make a new maze to play"},
       {"maze generate --players 4 --size 20x15", "A fair race for four"},
       {"maze generate --shape hex --mask heart -o heart.json", "A heart of hexagons"},
       {"maze generate --algorithm dungeon --loops 0.2 -o level.csv",
        "Rooms and corridors for a game"},
       {"maze generate --game runner --snakes 5 --ladders 3",
        "Hidden rooms with snakes and ladders"},
       {"maze generate --count 30 --level 3 -o homework",
        "A different maze for each student, with the answers"}},
      [settings](const Arguments&) { return run(*settings); }};
}

}  // namespace maze::cli
