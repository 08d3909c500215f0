#include "line/dialogue.hpp"

#include <utility>

#include "base/text.hpp"
#include "game/bot_clock.hpp"
#include "game/sight.hpp"
#include "line/speeches.hpp"
#include "line/typed_words.hpp"
#include "record/wording.hpp"

namespace maze::detail {

Warn warn_on(std::ostream& err) {
  return [&err](const Diagnostic& diagnostic) { err << to_string(diagnostic) << '\n'; };
}

void LineDialogue::open() {
  if (std::exchange(opened_, true)) {
    routes_.clear();
    session().restart();
  } else {
    game_.record(recording_, warn_on(io_.err));
  }
  if (!match().winnable()) io_.err << "warning: " << no_route_warning << '\n';
  io_.err << instruction_text(match().layout());
  if (!has_board()) io_.out << banner_text();
  for (int player = 0; player < match().player_count(); ++player) tell_if_out(player);
}

void LineDialogue::run() {
  while (io_.out) {
    if (session().finished() && !offer_undo()) break;
    if (const auto bot = bot_on_turn(session())) {
      move_bot(*bot);
    } else if (!take_turn(match().turn())) {
      break;
    }
  }
  game_.abandon();
  io_.out << ending_text(session()) << std::flush;
}

void LineDialogue::print_board() const {
  if (!has_board()) return;
  const Sight sight(session());
  io_.out << (shape_board_ ? shape_board_->text(sight)
                           : board_text(match(), Spacing::roomy,
                                        [&](Place tile) { return sight.has_seen(tile); }));
}

std::string LineDialogue::word_for(Direction direction) const {
  return std::string(direction_text(match().layout(), direction));
}

void LineDialogue::prompt(int player) {
  if (match().tiles() != nullptr) {
    io_.out << position_text(match(), player) << '\n';
  } else {
    io_.out << whereabouts_text(session(), player) << ", you can go " << exits_text(match(), player)
            << ". What is your choice?\n";
  }
}

std::optional<std::string> LineDialogue::listen() {
  io_.out.flush();
  return io_.out ? read_word(io_.in) : std::nullopt;
}

/// Asks until something changes. False if the player leaves.
bool LineDialogue::take_turn(int player) {
  print_board();
  Reply reply = Reply::ask_again;
  while (reply == Reply::ask_again) {
    prompt(player);
    if (routes_.contains(player)) {
      reply = follow_route(player);
    } else {
      const auto word = listen();
      reply = word ? obey(player, *word) : Reply::quit;
    }
  }
  if (has_board()) io_.out << '\n';
  return reply == Reply::changed;
}

LineDialogue::Reply LineDialogue::say(std::string_view text) {
  io_.out << text << '\n';
  return Reply::ask_again;
}

LineDialogue::Reply LineDialogue::obey(int player, const std::string& typed) {
  if (const auto route = shape_board_ ? std::nullopt : parse_route(typed)) {
    routes_[player].assign(route->rbegin(), route->rend());
    return follow_route(player);
  }
  const std::string word = folded(typed);
  if (word == "quit") return Reply::quit;
  if (word == "help") return say(help_text(match().layout()));
  if (word == "undo") return rewind(session().undo(), "There is no move to undo.");
  if (word == "redo") return rewind(session().redo(), "There is no move to redo.");
  if (word == "restart") return rewind(session().restart(), "The game is at its start already.");
  if (word == "hint") {
    const auto best = session().hint(player);
    return say(best ? "Hint: go " + word_for(*best) + '.'
                    : "There is no route to a goal from here.");
  }
  if (const auto direction = parse_move(match().layout(), word)) return move(player, *direction);
  return say(concat(quote(typed), " is not a move. You can go ", exits_text(match(), player),
                    ", or type help."));
}

LineDialogue::Reply LineDialogue::rewind(bool done, std::string_view otherwise) {
  if (!done) return say(otherwise);
  routes_.clear();  // they were meant for where the players stood before
  return Reply::changed;
}

LineDialogue::Reply LineDialogue::follow_route(int player) {
  Route& route = routes_.at(player);
  const Reply reply = move(player, route.back());
  route.pop_back();
  if (route.empty() || reply != Reply::changed) routes_.erase(player);
  return reply;
}

LineDialogue::Reply LineDialogue::move(int player, Direction direction) {
  if (session().move(player, direction) != Outcome::moved) {
    return say(concat("You cannot go ", word_for(direction), ": ",
                      obstacle_text(match(), player, direction), ". You can go ",
                      exits_text(match(), player), '.'));
  }
  after_move(player);
  return Reply::changed;
}

void LineDialogue::move_bot(int player) {
  const bool is_shown = Sight(session()).follows(player);
  if (is_shown && !has_large_board(match())) print_board();
  if (is_shown) prompt(player);
  const Direction direction = move_bot_on_turn(session())->direction;
  io_.out << session().name(player) << (is_shown ? " goes " + word_for(direction) : " has moved")
          << (has_board() ? ".\n\n" : ".\n");
  is_shown ? after_move(player) : tell_if_out(player);
}

void LineDialogue::after_move(int player) {
  const PlayerStatus status = match().player(player).status;
  // A player who gets no further prompt would never hear of the last jump.
  if (status != PlayerStatus::playing && !match().steps().back().jumps.empty())
    io_.out << whereabouts_text(session(), player) << ".\n";
  tell_if_out(player);
  if (status == PlayerStatus::arrived && !match().over())
    io_.out << session().name(player) << " has arrived. The round is played out.\n";
}

void LineDialogue::tell_if_out(int player) {
  const PlayerStatus status = match().player(player).status;
  if (status == PlayerStatus::playing || status == PlayerStatus::arrived) return;
  io_.out << session().name(player) << ' ' << status_text(status)
          << (match().over() ? ".\n" : " and is passed over.\n");
}

/// True if the game goes on after all.
bool LineDialogue::offer_undo() {
  if (!io_.interactive || !match().winners().empty() || match().steps().empty()) return false;
  routes_.clear();
  while (true) {
    io_.out << "Nobody can win any more. Type undo to take back the last move, restart or quit.\n";
    const std::string word = folded(listen().value_or("quit"));
    if (word == "quit") return false;
    if (word == "help") say(help_text(match().layout()));
    if ((word == "undo" && session().undo()) || (word == "restart" && session().restart()))
      return true;
  }
}

}  // namespace maze::detail
