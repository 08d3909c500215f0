// Both games in line mode. Start reading at `start_game` and `update_loop`. The rules are in
// `Match`, which the full screen and the server use too, and the sentences are in messages.cpp.
#include "maze/maze_game.hpp"

#include "games/line/messages.hpp"
#include "games/line/typed_words.hpp"
#include "maze/bot_clock.hpp"
#include "maze/braille.hpp"
#include "maze/history.hpp"
#include "maze/save.hpp"
#include "maze/sight.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "maze/wording.hpp"

namespace maze {

using namespace detail;

/// What came of asking a player.
struct MazeGame::Answer {
  enum Kind : std::uint8_t {
    move,     // in `direction`, which may be blocked
    rewound,  // undo, redo or restart has changed the game
    quit,
  };

  Kind kind;
  Direction direction{};
  bool is_secret = false;  // of a bot in a hidden maze
};

namespace {

/// Where the players begin, in reading order.
std::vector<Place> find_starts(const Match& match) {
  if (const Maze* maze = match.tiles()) {
    std::vector<Place> starts;
    for (int row = 0; row < maze->rows(); ++row) {
      for (int column = 0; column < maze->columns(); ++column) {
        if (maze->tile({row, column}).is_start())
          starts.push_back(match.layout().grid()->place({row, column}));
      }
    }
    return starts;
  }
  // A room file has one start. Shapes and other formats may have several.
  const NodeMaze* rooms = match.rooms();
  if (rooms != nullptr && match.layout().starts().size() == 1)
    return {rooms->place(rooms->start())};
  return match.layout().starts();
}

Warn warn_on(std::ostream& err) {
  return [&err](const Diagnostic& diagnostic) { err << to_string(diagnostic) << '\n'; };
}

Session load_game(const std::string& file_name, const Warn& warn) {
  const Document document = load_document(file_name);
  for (const Diagnostic& note : document.notes) warn(note);
  return Session(Setup::of(document, default_options(document)));
}

/// The next word typed. Nothing at the end of the input, or if nobody reads the output.
std::optional<std::string> listen(const Streams& io) {
  io.out.flush();
  return io.out ? read_word(io.in) : std::nullopt;
}

}  // namespace

MazeGame::MazeGame(const std::string& file_name, Streams streams)
    : MazeGame(load_game(file_name, warn_on(streams.err)), {}, streams) {}

MazeGame::MazeGame(const Document& document, const PlayOptions& options, const Recording& recording,
                   Streams streams)
    : MazeGame(Session(Setup::of(document, options)), recording, streams) {}

MazeGame::MazeGame(Session session, Recording recording, Streams streams)
    : session_(std::make_unique<Session>(std::move(session))),
      io_(std::make_unique<Streams>(streams)),
      recording_(std::move(recording)) {
  if (match().layout().shape() != nullptr)
    braille_ = std::make_unique<BrailleShape>(BrailleShape::for_game(match().layout()));
}

MazeGame MazeGame::resume(const std::filesystem::path& save, const Recording& recording,
                          Streams streams) {
  return {resume_save(save, warn_on(streams.err)), recording, streams};
}

MazeGame::MazeGame(MazeGame&& other) noexcept = default;
MazeGame& MazeGame::operator=(MazeGame&& other) noexcept = default;
MazeGame::~MazeGame() = default;

const Match& MazeGame::match() const { return session_->match(); }

void MazeGame::start_game() {
  const bool is_first_start = history_ == nullptr;
  const bool continues_save = is_first_start && session_->is_saved();
  if (!continues_save) session_->place_players(find_starts(match()));
  if (is_first_start)
    history_ = std::make_unique<History>(start_files(*session_, recording_, warn_on(io_->err)));
  routes_.clear();
  greet();
  update_loop();
}

void MazeGame::update_loop() {
  while (goes_on()) {
    const int player = match().turn();

    // 1. Print the board.
    if (shows_board(*session_, player)) print_maze();

    // 2. Ask, and 3. check. In the race, can_move calls Maze::can_move_to_tile, and in the runner,
    // Node::getAttachedNode.
    Answer answer = ask(player);
    while (answer.kind == Answer::move && !match().can_move(player, answer.direction)) {
      refuse_move(player, answer.direction);
      answer = ask(player);
    }
    if (answer.kind == Answer::quit) break;
    if (answer.kind == Answer::rewound) continue;

    // 4. Move. This ends the match if the player reaches a tile that is_end(), or the destination.
    session_->move(player, answer.direction);

    // 5. Record the move in output.txt, and only then tell of it.
    record();
    io_->out << move_text(*session_, answer.is_secret);
  }
  if (history_) history_->close(*session_);
  io_->out << ending_text(*session_) << std::flush;
}

void MazeGame::print_maze() const {
  const Sight sight(*session_);
  if (braille_) io_->out << board_text(*braille_, sight);
  if (match().tiles() != nullptr) {
    io_->out << board_text(match(), Spacing::roomy,
                           [&sight](Place tile) { return sight.has_seen(tile); });
  }
}

bool MazeGame::goes_on() {
  if (!io_->out) return false;  // nobody reads the output any more
  return !session_->finished() || offer_undo();
}

void MazeGame::record() {
  if (history_) history_->record(*session_);
}

void MazeGame::greet() const {
  if (!match().winnable()) io_->err << "warning: " << no_route_warning << '\n';
  io_->err << instruction_text(match().layout());
  io_->out << opening_text(*session_);
}

MazeGame::Answer MazeGame::ask(int player) {
  if (!session_->bot(player)) return ask_person(player);
  const bool is_secret = !Sight(*session_).follows(player);
  if (!is_secret) io_->out << prompt_text(*session_, player);
  return {Answer::move, choose_bot_move(*session_, player), is_secret};
}

/// Asks until the player names a direction, changes the game or leaves.
MazeGame::Answer MazeGame::ask_person(int player) {
  while (true) {
    io_->out << prompt_text(*session_, player);
    Route& route = routes_[player];
    if (route.empty()) {
      const std::string word = listen(*io_).value_or("quit");
      route = moves_in(match().layout(), word);
      std::reverse(route.begin(), route.end());
      const bool quits = folded(word) == "quit";
      if (quits || (route.empty() && obey(player, word))) {
        io_->out << end_of_turn_text(match());
        return {quits ? Answer::quit : Answer::rewound};
      }
    }
    if (!route.empty()) {
      const Direction next = route.back();
      route.pop_back();
      return {Answer::move, next};
    }
  }
}

/// Does what a word that is not a move asks for. True if that has changed the game.
bool MazeGame::obey(int player, const std::string& word) {
  const std::string command = folded(word);
  if ((command == "undo" && session_->undo()) || (command == "redo" && session_->redo()) ||
      (command == "restart" && session_->restart())) {
    routes_.clear();  // they were meant for where the players stood before
    record();
    return true;
  }
  if (command == "undo" || command == "redo") {
    io_->out << "There is no move to " << command << ".\n";
  } else if (command == "restart") {
    io_->out << "The game is at its start already.\n";
  } else if (command == "hint") {
    const std::optional<Direction> best = session_->hint(player);
    record();
    io_->out << hint_text(match().layout(), best);
  } else if (command == "help") {
    io_->out << help_text(match().layout());
  } else {
    io_->out << unknown_word_text(match(), player, word);
  }
  return false;
}

void MazeGame::refuse_move(int player, Direction direction) {
  routes_.erase(player);
  io_->out << blocked_text(match(), player, direction) << '\n';
}

/// True if the game goes on after all.
bool MazeGame::offer_undo() {
  if (!io_->interactive || !match().winners().empty() || match().steps().empty()) return false;
  routes_.clear();
  while (true) {
    io_->out << "Nobody can win any more. Type undo to take back the last move, restart or quit.\n";
    const std::string word = folded(listen(*io_).value_or("quit"));
    if (word == "quit") return false;
    if (word == "help") io_->out << help_text(match().layout());
    if ((word == "undo" && session_->undo()) || (word == "restart" && session_->restart())) {
      record();
      return true;
    }
  }
}

}  // namespace maze
