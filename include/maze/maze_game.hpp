#pragma once

#include <filesystem>
#include <iostream>
#include <memory>
#include <string>

#include "maze/load.hpp"
#include "maze/play_options.hpp"

namespace maze {

/// Where a game in line mode reads and writes. The streams must outlive the game.
struct Streams {
  std::istream& in = std::cin;
  std::ostream& out = std::cout;  ///< Boards, prompts and the result
  std::ostream& err = std::cerr;  ///< Notes and warnings
  bool interactive = false;       ///< A person is typing, and is offered undo before a game is lost
};

/// Either game in line mode: it prints a prompt, reads a word, and so on to the end.
/// Bad files and failed writes throw `Error`; nothing that is typed does.
class MazeGame {
 public:
  /// Loads a maze as `load` does, to be played with the usual options.
  explicit MazeGame(const std::string& file_name = "Maze.txt", Streams streams = {});
  MazeGame(const std::string& file_name, std::istream& in, std::ostream& out)
      : MazeGame(file_name, Streams{in, out}) {}
  MazeGame(const Document& document, const PlayOptions& options, const Recording& recording = {},
           Streams streams = {});
  /// Continues a saved game, and goes on saving it: in `recording.save` if that is another file.
  static MazeGame resume(const std::filesystem::path& save, const Recording& recording = {},
                         Streams streams = {});

  MazeGame(MazeGame&& other) noexcept;
  MazeGame& operator=(MazeGame&& other) noexcept;
  ~MazeGame();

  /// Opens the history and the save, places the players and calls `update_loop`.
  void start_game();
  /// Takes moves until the game ends, a player quits or the input runs out.
  void update_loop();
  /// Prints the race's board with a `P` on each player. The runner's maze stays hidden.
  void print_maze() const;

  [[nodiscard]] const Match& match() const;

 private:
  class Dialogue;
  explicit MazeGame(std::unique_ptr<Dialogue> dialogue);

  std::unique_ptr<Dialogue> dialogue_;
};

}  // namespace maze
