#include <unistd.h>

#include <cstdio>
#include <memory>

#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "cli/rule_options.hpp"
#include "cli/seed.hpp"
#include "maze/maze_game.hpp"
#include "terminal/game_screen.hpp"
#include "terminal/terminal.hpp"

namespace maze::cli {
namespace {

struct PlaySettings {
  MazeInput input;
  RuleOptions rules;
  bool line = false;
  bool live = false;
  bool fog = false;
  std::map<int, Bot> bots;
  std::optional<std::uint64_t> seed;
  Recording recording;
  std::string resume;
};

Option bot_option(std::map<int, Bot>& seats) {
  const auto take = [&seats](const std::string& given) {
    const std::size_t equals = given.find('=');
    if (equals == std::string::npos)
      throw Error(detail::quote(given) + " is not SEAT=KIND", "write it like --bot 2=explorer");
    seats[number_between(given.substr(0, equals), 1, 1000) - 1] =
        one_of(given.substr(equals + 1), bots);
  };
  return {"--bot",
          "SEAT=KIND",
          "Let the computer play a seat, as a wanderer (random), an explorer (knows only what it "
          "has seen) or perfect; repeat it for more",
          take,
          {},
          true};
}

std::string default_maze() {
  std::error_code ignored;
  if (std::filesystem::exists("Maze.txt", ignored)) return "Maze.txt";
  note("there is no Maze.txt here, so this is the built-in race");
  return "race";
}

Document open_maze(const PlaySettings& settings, const Arguments& mazes) {
  const std::string maze = mazes.empty() ? default_maze() : mazes[0];
  Document document = settings.input.open(maze);
  // The maze has used up standard input, so the moves come from the terminal.
  if (maze == "-" && is_terminal(Stream::out) && std::freopen("/dev/tty", "r", stdin) != nullptr)
    std::cin.clear();
  return document;
}

PlayOptions options_for(const PlaySettings& settings, const Document& document) {
  PlayOptions options{settings.rules.rules_for(document), settings.fog, settings.bots,
                      seed_or_random(settings.seed)};
  options.rules.live = settings.live;
  const bool alone =
      options.rules.players == 0 && document.layout.starts().size() == 1 && options.bots.empty();
  if (settings.live && alone) options.rules.players = 2;
  return options;
}

void refuse_contradictions(const PlaySettings& settings, const Arguments& mazes) {
  if (!settings.recording.keep_history && !settings.recording.history.empty())
    throw Error("--history and --no-history contradict each other");
  const bool sets_up_game = !mazes.empty() || settings.input.given() || settings.rules.given() ||
                            settings.live || settings.fog || !settings.bots.empty() ||
                            settings.seed;
  if (!settings.resume.empty() && sets_up_game) {
    throw Error("a save holds its own maze and options",
                "with --resume, give only --line, --history, --no-history or --save");
  }
}

Answer play_lines(const PlaySettings& settings, const Arguments& mazes) {
  if (settings.live)
    throw Error("a live game needs the full screen", "run it on a terminal, and without --line");
  const auto streams = [] { return Streams{.interactive = is_terminal(Stream::in)}; };
  MazeGame game = [&] {
    if (!settings.resume.empty())
      return MazeGame::resume(settings.resume, settings.recording, streams());
    const Document document = open_maze(settings, mazes);
    return MazeGame(document, options_for(settings, document), settings.recording, streams());
  }();
  game.start_game();
  return game.match().winners().empty() ? no : yes;
}

Answer play_full_screen(const PlaySettings& settings, const Arguments& mazes) {
  const Warn warn = [](const Diagnostic& diagnostic) { tell(diagnostic); };
  const auto new_game = [&] {
    const Document document = open_maze(settings, mazes);
    return detail::RecordedGame(
        detail::Session(detail::Setup::of(document, options_for(settings, document))));
  };
  terminal::GameScreen game(
      settings.resume.empty() ? new_game() : detail::RecordedGame::resume(settings.resume, warn),
      settings.recording);
  terminal::run(game, has_colour(Stream::out));
  tell(game.warnings());
  std::cout << game.farewell();
  return game.has_winner() ? yes : no;
}

Answer run(const PlaySettings& settings, const Arguments& mazes) {
  refuse_contradictions(settings, mazes);
  const bool keys_come_later = mazes == Arguments{"-"} && ::access("/dev/tty", R_OK) == 0;
  const bool full_screen = !settings.line && (is_terminal(Stream::in) || keys_come_later) &&
                           is_terminal(Stream::out) && terminal::is_usable();
  return full_screen ? play_full_screen(settings, mazes) : play_lines(settings, mazes);
}

}  // namespace

Command play_command() {
  const auto settings = std::make_shared<PlaySettings>();
  return {
      "play",
      "Play a maze: Maze.txt if none is named, or else the built-in race",
      {"[MAZE]", 0, 1},
      settings->input.with_options(settings->rules.with_options({
          flag("--line", "Type moves as words, even on a terminal", settings->line),
          flag("--live", "Nobody waits for a turn: arrows against WASD", settings->live),
          flag("--fog", "Hide the race beyond what has been seen", settings->fog),
          bot_option(settings->bots),
          seed_option("Make the bots play the same way again", settings->seed),
          text("--history", "FILE", "Keep the history here; by default the race writes output.txt",
               settings->recording.history),
          flag("--no-history", "Keep no history", settings->recording.keep_history, false),
          text("--save", "FILE", "Save every move to this new file", settings->recording.save),
          text("--resume", "FILE", "Continue a saved game", settings->resume),
      })),
      {{"maze play --bot 2=explorer", "Race the computer"},
       {"maze play runner", "Explore hidden rooms with snakes and ladders"},
       {"maze play race --live --fog", "Two people on one keyboard, in the dark"},
       {"maze play runner --save game.save",
        "Save as you go; continue with maze play --resume game.save"}},
      [settings](const Arguments& mazes) { return run(*settings, mazes); }};
}

}  // namespace maze::cli
