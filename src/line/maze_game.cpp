#include "maze/maze_game.hpp"

#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "record/save.hpp"
#include "record/wording.hpp"

namespace maze {

using namespace detail;

namespace {

constexpr std::string_view banner =
    "===========================================================\n"
    "|    Welcome to the Maze Runner with Snakes and Ladders   |\n"
    "===========================================================\n\n";

constexpr std::string_view help =
    "To move, type up, down, left, right, north, south, west or east, or the first letter of one.\n"
    "  undo, redo   take a move back, or make it again\n"
    "  hint         show the best move; hints are counted\n"
    "  restart      begin again\n"
    "  quit         stop playing\n";

/// The next word, cut short if it is absurdly long. Nothing at the end of the input.
std::optional<std::string> read_word(std::istream& in) {
  std::string word;
  for (char letter = 0; in.get(letter);) {
    const bool between = trimmed({&letter, 1}).empty() || letter == ',';
    if (between && !word.empty()) break;
    if (!between && word.size() < 256) word += letter;
    if (word == "\xEF\xBB\xBF") word.clear();
  }
  return word.empty() ? std::nullopt : std::optional{word};
}

Warn printer(std::ostream& err) {
  return [&err](const Diagnostic& diagnostic) { err << to_string(diagnostic) << '\n'; };
}

}  // namespace

class MazeGame::Dialogue {
 public:
  Dialogue(Session session, Recording recording, Streams streams)
      : session_(std::move(session)), recording_(std::move(recording)), io_(streams) {}

  [[nodiscard]] const Match& match() const { return session_.match(); }

  void open() {
    if (std::exchange(opened_, true)) {
      session_.restart();
    } else {
      session_.record(recording_, printer(io_.err));
    }
    if (!match().winnable()) io_.err << "warning: " << no_route_warning << '\n';
    io_.err << (is_race() ? "Type up, down, left or right" : "Type north, east, south or west")
            << " (or the first letter), help or quit.\n";
    if (!is_race()) io_.out << banner;
    for (int player = 0; player < match().player_count(); ++player) tell_if_out(player);
  }

  void run() {
    while (io_.out) {
      if (session_.finished() && !offer_undo()) break;
      if (session_.bot(match().turn())) {
        move_bot(match().turn());
      } else if (!take_turn(match().turn())) {
        break;
      }
    }
    session_.abandon();
    print_result();
  }

  void print_board() const {
    if (!is_race()) return;
    if (!session_.hidden()) {
      io_.out << board_text(match(), Spacing::roomy);
      return;
    }
    const std::vector<int> viewers = session_.viewers();
    io_.out << board_text(match(), Spacing::roomy, [&](Place tile) {
      return std::any_of(viewers.begin(), viewers.end(),
                         [&](int viewer) { return session_.discovery(viewer).has_seen(tile); });
    });
  }

 private:
  enum class Reply : std::uint8_t { ask_again, changed, quit };

  [[nodiscard]] bool is_race() const { return match().layout().game() == Game::race; }
  [[nodiscard]] std::string word_for(Direction direction) const {
    return std::string(direction_text(match().layout().game(), direction));
  }
  [[nodiscard]] std::string prefix(int player) const {
    return match().player_count() > 1 ? session_.name(player) + ": " : "";
  }

  /// `You are currently in Node C1 of the Maze Runner, and you have taken a Ladder to Node E3`
  [[nodiscard]] std::string whereabouts(int player) const {
    const Step* last = session_.last_step(player);
    const std::vector<Jump> jumps = last == nullptr ? std::vector<Jump>() : last->jumps;
    const Place entered = jumps.empty() ? match().player(player).place : jumps.front().from;
    std::string text = concat(prefix(player), "You are currently in Node ",
                              match().layout().name(entered), " of the Maze Runner");
    for (const Jump& jump : jumps)
      text += concat(", and you have taken a ", name_of(jump.kind), " to Node ",
                     match().layout().name(jump.to));
    return text;
  }

  void prompt(int player) {
    if (is_race()) {
      io_.out << position_text(match(), player) << '\n';
    } else {
      io_.out << whereabouts(player) << ", you can go " << exits_text(match(), player)
              << ". What is your choice?\n";
    }
  }

  std::optional<std::string> listen() {
    io_.out.flush();
    return io_.out ? read_word(io_.in) : std::nullopt;
  }

  /// Asks until something changes. False if the player leaves.
  bool take_turn(int player) {
    print_board();
    Reply reply = Reply::ask_again;
    while (reply == Reply::ask_again) {
      prompt(player);
      const auto word = listen();
      reply = word ? obey(player, *word) : Reply::quit;
    }
    if (is_race()) io_.out << '\n';
    return reply == Reply::changed;
  }

  Reply say(std::string_view text) {
    io_.out << text << '\n';
    return Reply::ask_again;
  }

  Reply obey(int player, const std::string& typed) {
    const std::string word = folded(typed);
    if (word == "quit") return Reply::quit;
    if (word == "help") return say(trimmed(help));
    if (word == "undo") return session_.undo() ? Reply::changed : say("There is no move to undo.");
    if (word == "redo") return session_.redo() ? Reply::changed : say("There is no move to redo.");
    if (word == "restart")
      return session_.restart() ? Reply::changed : say("The game is at its start already.");
    if (word == "hint") {
      const auto best = session_.hint(player);
      return say(best ? "Hint: go " + word_for(*best) + '.'
                      : "There is no route to a goal from here.");
    }
    const std::string allowed = "You can go " + exits_text(match(), player);
    const auto direction = parse_direction(word);
    if (!direction)
      return say(concat(quote(typed), " is not a move. ", allowed, ", or type help."));
    if (session_.move(player, *direction) != Outcome::moved) {
      return say(concat("You cannot go ", word_for(*direction), ": ",
                        obstacle_text(match(), player, *direction), ". ", allowed, '.'));
    }
    after_move(player);
    return Reply::changed;
  }

  void move_bot(int player) {
    // In a hidden maze, a bot's moves would give away what the people have yet to find.
    const bool secret = session_.hidden() && !session_.bot(session_.viewers().front());
    if (!secret) {
      print_board();
      prompt(player);
    }
    session_.move_bot(player);
    io_.out << session_.name(player)
            << (secret ? " has moved" : " goes " + word_for(match().steps().back().direction))
            << (is_race() ? ".\n\n" : ".\n");
    if (secret) return tell_if_out(player);
    after_move(player);
  }

  void after_move(int player) {
    const PlayerStatus status = match().player(player).status;
    // A player who gets no further prompt would never hear of the last jump.
    if (status != PlayerStatus::playing && !match().steps().back().jumps.empty())
      io_.out << whereabouts(player) << ".\n";
    tell_if_out(player);
    if (status == PlayerStatus::arrived && !match().over())
      io_.out << session_.name(player) << " has arrived. The round is played out.\n";
  }

  void tell_if_out(int player) {
    const PlayerStatus status = match().player(player).status;
    if (status == PlayerStatus::playing || status == PlayerStatus::arrived) return;
    io_.out << session_.name(player) << ' ' << status_text(status)
            << (match().over() ? ".\n" : " and is passed over.\n");
  }

  /// True if the game goes on after all.
  bool offer_undo() {
    if (!io_.interactive || !match().winners().empty() || match().steps().empty()) return false;
    while (true) {
      io_.out
          << "Nobody can win any more. Type undo to take back the last move, restart or quit.\n";
      const std::string word = folded(listen().value_or("quit"));
      if (word == "quit") return false;
      if (word == "help") io_.out << help;
      if ((word == "undo" && session_.undo()) || (word == "restart" && session_.restart()))
        return true;
    }
  }

  void print_result() {
    const std::vector<int> winners = match().winners();
    if (is_race() || winners.empty()) {
      io_.out << result_text(match()) << '\n';
    } else {
      for (const int winner : winners) congratulate(winner);
      if (match().player_count() > 1) io_.out << result_text(match()) << '\n';
    }
    for (int player = 0; player < match().player_count(); ++player) {
      const std::size_t hints = match().player(player).hints;
      if (hints > 0)
        io_.out << session_.name(player) << " used " << counted(hints, "hint") << ".\n";
    }
    io_.out.flush();
  }

  void congratulate(int winner) {
    const Player& player = match().player(winner);
    io_.out << '\n'
            << prefix(winner)
            << "Congratulations! You have reached the destination point.\nYou took "
            << counted(player.moves, "step") << ".\nThe nodes you visited are:";
    for (const Place room : match().trail(winner)) io_.out << ' ' << match().layout().name(room);
    io_.out << "\nThe shortest route takes "
            << counted(match().distance_from(player.start).value_or(0), "step") << ".\n";
  }

  Session session_;
  Recording recording_;
  Streams io_;
  bool opened_ = false;
};

MazeGame::MazeGame(std::unique_ptr<Dialogue> dialogue) : dialogue_(std::move(dialogue)) {}

MazeGame::MazeGame(const std::string& file_name, Streams streams) {
  const Document document = load_document(file_name);
  for (const Diagnostic& note : document.notes) printer(streams.err)(note);
  *this = MazeGame(document, default_options(document), {}, streams);
}

MazeGame::MazeGame(const Document& document, const PlayOptions& options, const Recording& recording,
                   Streams streams)
    : MazeGame(
          std::make_unique<Dialogue>(Session(Setup::of(document, options)), recording, streams)) {}

MazeGame MazeGame::resume(const std::filesystem::path& save, const Recording& recording,
                          Streams streams) {
  return MazeGame(
      std::make_unique<Dialogue>(resume_save(save, printer(streams.err)), recording, streams));
}

MazeGame::MazeGame(MazeGame&& other) noexcept = default;
MazeGame& MazeGame::operator=(MazeGame&& other) noexcept = default;
MazeGame::~MazeGame() = default;

void MazeGame::start_game() {
  dialogue_->open();
  update_loop();
}

void MazeGame::update_loop() { dialogue_->run(); }

void MazeGame::print_maze() const { dialogue_->print_board(); }

const Match& MazeGame::match() const { return dialogue_->match(); }

}  // namespace maze
