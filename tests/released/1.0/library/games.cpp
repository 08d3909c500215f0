// Whole games on streams, with bots, histories and saves.
#include <maze/maze.hpp>

#include <filesystem>

#include "expect.hpp"

namespace {

using maze::Bot;

static_assert(maze::bots == std::array{Bot::wanderer, Bot::explorer, Bot::perfect});

std::string_view word_for(Bot bot) {
  switch (bot) {
    case Bot::wanderer:
      return "wanderer";
    case Bot::explorer:
      return "explorer";
    case Bot::perfect:
      return "perfect";
  }
  return {};
}

struct Console {
  explicit Console(const std::string& typed = {}) : in(typed) {}
  maze::Streams streams() { return {in, out, err, false}; }

  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
};

void use_play_options() {
  EXPECT(maze::default_options(maze::load_document("race")).rules.finish_round);
  EXPECT(!maze::default_options(maze::load_document("mazes/race.txt")).rules.finish_round);
  EXPECT(maze::PlayOptions{} == maze::PlayOptions{{}, false, {}, 0});
  EXPECT(maze::PlayOptions{{2}, true, {{1, Bot::explorer}}, 9} ==
         maze::PlayOptions{
             .rules = {.players = 2}, .fog = true, .bots = {{1, Bot::explorer}}, .seed = 9});
  const maze::Recording recording;
  EXPECT(recording.keep_history && recording.history.empty() && recording.save.empty());
  const maze::Streams streams;
  EXPECT(&streams.in == &std::cin && &streams.out == &std::cout && &streams.err == &std::cerr);
  EXPECT(!streams.interactive);
}

void use_race() {
  Console console("right r east E e r down");
  maze::MazeGame game("mazes/tiles.txt", console.in, console.out);
  game.print_maze();
  std::string board = console.out.str();
  std::erase_if(board, [](char letter) { return letter == ' ' || letter == '\n'; });
  EXPECT(board == "01230PXXX1WWXE2PXXX");
  game.start_game();
  EXPECT(game.match().winners() == std::vector{0});
  EXPECT(contains(console.out.str(), "Player 1 Won!"));
  EXPECT(contains(text_of("output.txt"), "Player 1 Won!"));

  EXPECT_THROWS(maze::Error, maze::MazeGame());
  std::filesystem::copy_file("mazes/tiles.txt", "Maze.txt");
  maze::MazeGame usual;
  EXPECT(usual.match().layout() == game.match().layout() && !usual.match().over());
  usual = std::move(game);
  const maze::MazeGame moved(std::move(usual));
  EXPECT(moved.match().over());
}

void use_runner() {
  Console console("east east");
  maze::MazeGame game("mazes/rooms.txt", console.streams());
  game.update_loop();
  EXPECT(game.match().over() && contains(console.out.str(), "You took 2 steps."));

  // Only a person at a terminal is offered undo in a trap.
  Console person("north undo east east");
  maze::MazeGame trap(
      "mazes/rooms-trap.txt",
      maze::Streams{.in = person.in, .out = person.out, .err = person.err, .interactive = true});
  trap.start_game();
  EXPECT(trap.match().winners() == std::vector{0});
}

void use_bots() {
  const maze::Document document = maze::load_document("mazes/blocks.txt");
  for (const Bot bot : maze::bots) {
    EXPECT(name_of(bot) == word_for(bot));
    Console console;
    maze::MazeGame game(document, {.bots = {{0, bot}}}, {false}, console.streams());
    game.start_game();
    EXPECT(game.match().winners() == std::vector{0});
    EXPECT(bot != Bot::perfect || game.match().player(0).moves == 6);
  }
  EXPECT(maze::MazeGame(document, {{.players = 3}}).match().player_count() == 3);
}

void use_saves() {
  Console first("e e quit");
  const maze::Recording recording{.keep_history = true, .history = "h.txt", .save = "a.save"};
  maze::MazeGame(maze::load_document("mazes/blocks.txt"), {}, recording, first.streams())
      .start_game();
  EXPECT(contains(text_of("h.txt"), "move #2") && text_of("a.save").starts_with("maze-save 1\n"));

  Console second("s s w w");
  maze::MazeGame::resume("a.save", {false, {}, "b.save"}, second.streams()).start_game();
  const maze::MazeGame finished = maze::MazeGame::resume("b.save");
  EXPECT(finished.match().over() && finished.match().player(0).moves == 6);

  const maze::MazeGame stored = maze::MazeGame::resume("saves/race-begun.save");
  EXPECT(stored.match().player(0) == maze::Player{0, 2, 2, 1});
  EXPECT_THROWS(maze::Error, maze::MazeGame::resume("mazes/tiles.txt"));
}

}  // namespace

void use_games() {
  use_play_options();
  use_race();
  use_runner();
  use_bots();
  use_saves();
}
