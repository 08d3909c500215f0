#pragma once

#include <map>
#include <optional>
#include <string>

#include "maze/maze_game.hpp"
#include "record/recorded_game.hpp"
#include "record/shape_board.hpp"

namespace maze::detail {

/// Prints notes and warnings on a stream.
Warn warn_on(std::ostream& err);

/// A game in line mode: it prompts, reads a word, obeys it and tells what came of it.
class LineDialogue {
 public:
  LineDialogue(RecordedGame game, Recording recording, Streams streams)
      : game_(std::move(game)), recording_(std::move(recording)), io_(streams) {
    if (match().layout().shape() != nullptr) shape_board_.emplace(match().layout());
  }

  [[nodiscard]] const Match& match() const { return session().match(); }

  /// Starts the files, or the second time, the game anew, and greets the players.
  void open();
  /// Takes moves until the game ends, a player quits or the input runs out.
  void run();
  /// Prints as much of a maze of tiles, or of a shape, as the players may see.
  void print_board() const;

 private:
  enum class Reply : std::uint8_t { ask_again, changed, quit };

  [[nodiscard]] Session& session() { return game_.session(); }
  [[nodiscard]] const Session& session() const { return game_.session(); }
  [[nodiscard]] bool has_board() const { return match().tiles() != nullptr || shape_board_; }
  [[nodiscard]] std::string word_for(Direction direction) const;

  void prompt(int player);
  std::optional<std::string> listen();
  bool take_turn(int player);
  Reply obey(int player, const std::string& typed);
  Reply rewind(bool done, std::string_view otherwise);
  Reply follow_route(int player);
  Reply move(int player, Direction direction);
  Reply say(std::string_view text);
  void move_bot(int player);
  void after_move(int player);
  void tell_if_out(int player);
  bool offer_undo();

  RecordedGame game_;
  Recording recording_;
  Streams io_;
  std::optional<ShapeBoard> shape_board_;
  std::map<int, Route> routes_;  // by player: what is left of a typed route, the next move last
  bool opened_ = false;
};

}  // namespace maze::detail
