#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "game/discovery.hpp"
#include "record/history.hpp"
#include "maze/play_options.hpp"

namespace maze::detail {

/// What a game begins with.
struct Setup {
  Layout layout;
  PlayOptions options{};
  std::string title{};                 ///< What the maze is called: its path, name or ID
  std::filesystem::path maze_file{};   ///< Where it lies, so that no history replaces it
  std::map<int, std::string> names{};  ///< Of the players who gave one

  static Setup of(const Document& document, PlayOptions options);
};

/// The rules with the number of players filled in. Where all share one start, each bot gets a seat.
Rules seated(const Setup& setup);

/// One thing that happened in a game: one line of a save.
struct Action {
  enum class Kind : std::uint8_t { move, undo, redo, restart, hint, hand_over };

  Kind kind = Kind::move;
  int player = 0;
  Direction direction{};
  Bot bot{};  ///< Who takes the seat in a `hand_over`

  friend bool operator==(const Action&, const Action&) = default;
};

/// A `Match` with all that surrounds it in every front end: the bots, what each player has seen,
/// the history and the save. An action is in the save before the call that makes it returns.
class Session {
 public:
  explicit Session(Setup setup);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
  /// Whether players see only what they have discovered.
  [[nodiscard]] bool hidden() const {
    return setup_.options.fog || setup_.layout.game() == Game::runner;
  }
  [[nodiscard]] std::optional<Bot> bot(int player) const;
  /// The player's own name, or else `Player 2`, and for a bot its kind.
  [[nodiscard]] std::string name(int player) const;
  [[nodiscard]] const Discovery& discovery(int player) const;
  /// The players whose discoveries a shared screen shows: the people, or if there are none, all.
  [[nodiscard]] std::vector<int> viewers() const;
  /// Whether the game has ended, or has only bots left in a maze that nobody can win.
  [[nodiscard]] bool finished() const;

  /// A player's latest move, or null.
  [[nodiscard]] const Step* last_step(int player) const;

  /// Does one action, and tells whether it was possible.
  bool apply(const Action& action);
  Outcome move(int player, Direction direction);
  /// Lets the bot in this seat move. The choice depends only on the seed and the moves so far.
  void move_bot(int player);
  [[nodiscard]] bool is_bot_due() const;
  /// Lets each bot that may move now do so once: the one whose turn it is, or in a live game, all.
  void move_due_bots();
  /// How long to wait before that: in a live game a person's pace, and otherwise just enough to see
  /// it.
  [[nodiscard]] std::chrono::milliseconds bot_pace() const;
  /// Takes back a person's last move, and the bots' moves since.
  bool undo();
  bool redo();
  bool restart() { return apply({Action::Kind::restart}); }
  std::optional<Direction> hint(int player);

  /// Starts the files that `recording` asks for, with all that has happened so far.
  void record(const Recording& recording, const Warn& warn);
  /// Starts a save. It never replaces a file.
  void save_as(const std::filesystem::path& path);
  /// Goes on with the save that this session was read from.
  void continue_save(GrowingFile file) { save_ = std::move(file); }
  /// Empty if the game is not being saved.
  [[nodiscard]] std::filesystem::path save_path() const {
    return save_ ? save_->path() : std::filesystem::path();
  }
  /// Goes on in the history of the game before, if that kept one.
  void continue_history(Session& before);
  /// Ends the history of a game that is left unfinished.
  void abandon();

 private:
  struct Memory {
    Discovery discovery;
    std::size_t steps_seen = 0;
  };

  [[nodiscard]] bool is_possible(const Action& action) const;
  void perform(const Action& action);
  void start_history(const std::filesystem::path& path, const Warn& warn);

  Setup setup_;
  Match match_;
  std::map<int, Bot> bots_;
  std::vector<Action> actions_;
  mutable std::map<int, Memory> memories_;  // brought up to date when asked for
  History history_;
  std::optional<GrowingFile> save_;
};

/// The players from best to worst: by the moves that they still need, and then by those made.
std::vector<int> ranking(const Match& match);

}  // namespace maze::detail
