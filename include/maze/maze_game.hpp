#pragma once

#include <filesystem>
#include <iostream>
#include <map>
#include <memory>
#include <string>

#include "maze/load.hpp"
#include "maze/play_options.hpp"

namespace maze {

class BrailleShape;
class History;
class Session;

/// Where a game in line mode reads and writes. The streams must outlive the game.
struct Streams {
  std::istream& in = std::cin;
  std::ostream& out = std::cout;  ///< Boards, prompts and the result
  std::ostream& err = std::cerr;  ///< Notes and warnings
  bool interactive = false;       ///< A person is typing, and is offered undo before a game is lost
};

/// The race or the runner in line mode: it prints a prompt, reads a word, and so on to the end.
/// The maze decides which game it is. Bad files and failed writes throw `Error`; nothing that is
/// typed does.
class MazeGame {
 public:
  /// Loads a maze as `load` does, to be played with the usual options.
  explicit MazeGame(const std::string& file_name = "Maze.txt", Streams streams = {});
  MazeGame(const std::string& file_name, std::istream& in, std::ostream& out)
      : MazeGame(file_name, Streams{in, out}) {}
  MazeGame(const Document& document, const PlayOptions& options, const Recording& recording = {},
           Streams streams = {});
  /// Plays a game that has been set up, and perhaps begun.
  MazeGame(Session session, Recording recording, Streams streams);
  /// Continues a saved game, and goes on saving it: in `recording.save` if that is another file.
  static MazeGame resume(const std::filesystem::path& save, const Recording& recording = {},
                         Streams streams = {});

  MazeGame(MazeGame&& other) noexcept;
  MazeGame& operator=(MazeGame&& other) noexcept;
  ~MazeGame();

  /// Places a player on each start, opens the history and the save, and calls `update_loop`.
  /// A resumed game goes on where it stopped. A second call plays the maze again.
  void start_game();
  /// Takes moves until the game ends, a player quits or the input runs out.
  void update_loop();
  /// Prints the race's board with a `P` on each player. The runner's maze stays hidden.
  void print_maze() const;

  [[nodiscard]] const Match& match() const;

 private:
  struct Answer;

  void greet() const;
  bool goes_on();
  void record();
  Answer ask(int player);
  Answer ask_person(int player);
  bool obey(int player, const std::string& word);
  void refuse_move(int player, Direction direction);
  bool offer_undo();

  std::unique_ptr<Session> session_;       // the match, its seats and its save
  std::unique_ptr<History> history_;       // output.txt; null before `start_game`
  std::unique_ptr<BrailleShape> braille_;  // null unless the maze is a shape
  std::unique_ptr<Streams> io_;            // a pointer, as references cannot be assigned
  Recording recording_;
  std::map<int, Route> routes_;  // by player: what is left of a typed route, the next move last
};

}  // namespace maze
