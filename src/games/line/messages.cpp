#include "games/line/messages.hpp"

#include "games/conventions.hpp"
#include "maze/sight.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "maze/wording.hpp"

namespace maze::detail {
namespace {

std::string player_prefix(const Session& session, int player) {
  return session.match().player_count() > 1 ? session.name(player) + ": " : "";
}

std::string room_name(const Match& match, Place room) {
  const NodeMaze* rooms = match.rooms();
  return rooms != nullptr ? rooms->node(room).getNodeName() : match.layout().name(room);
}

std::string congratulations(const Session& session, int winner) {
  const Match& match = session.match();
  const Player& player = match.player(winner);
  std::string text = concat('\n', player_prefix(session, winner),
                            "Congratulations! You have reached the destination point.\nYou took ",
                            counted(player.moves, "step"), ".\n", visited_label);
  for (const Place room : match.trail(winner)) text += ' ' + room_name(match, room);
  return concat(text, '\n', shortest_label, ' ',
                counted(match.distance_from(player.start).value_or(0), "step"), ".\n");
}

/// The directions in which a shape has any passage, each as `spell` gives it.
std::string ways_of(const Shape& shape, std::string_view (*spell)(Direction)) {
  std::vector<std::string> words;
  for (const Direction direction : compass_points) {
    Place cell = 0;
    while (cell < shape.place_count() && shape.neighbour(cell, direction) == no_place) ++cell;
    if (cell < shape.place_count()) words.emplace_back(spell(direction));
  }
  return listed(words, " or ");
}

std::string banner_text() {
  const std::string middle = concat("|    ", runner_welcome, "   |");
  const std::string rule(middle.size(), '=');
  return concat(rule, '\n', middle, '\n', rule, "\n\n");
}

/// `You are currently in Node C1 of the Maze Runner, and you have taken a Ladder to Node E3`
std::string whereabouts_text(const Session& session, int player) {
  const Match& match = session.match();
  const Place place = match.player(player).place;
  if (match.rooms() == nullptr)
    return concat(player_prefix(session, player), "You are in cell ", room_name(match, place));
  const Step* last = session.last_step(player);
  const std::vector<Jump> jumps = last == nullptr ? std::vector<Jump>() : last->jumps;
  std::string text =
      concat(player_prefix(session, player), "You are currently in Node ",
             room_name(match, jumps.empty() ? place : jumps.front().from), " of the Maze Runner");
  for (const Jump& jump : jumps) {
    text += concat(", and you have taken a ", name_of(jump.kind), " to Node ",
                   room_name(match, jump.to));
  }
  return text;
}

/// Nothing unless the player can no longer win.
std::string passed_over_text(const Session& session, int player) {
  const PlayerStatus status = session.match().player(player).status;
  if (status == PlayerStatus::playing || status == PlayerStatus::arrived) return "";
  return concat(session.name(player), ' ', status_text(status),
                session.match().over() ? ".\n" : " and is passed over.\n");
}

/// What a move did to its player, where no later prompt would tell.
std::string consequences_text(const Session& session, const Step& step) {
  const PlayerStatus status = session.match().player(step.player).status;
  std::string text;
  if (status != PlayerStatus::playing && !step.jumps.empty())
    text = whereabouts_text(session, step.player) + ".\n";
  if (status == PlayerStatus::arrived && !session.match().over())
    text += session.name(step.player) + " has arrived. The round is played out.\n";
  return text + passed_over_text(session, step.player);
}

}  // namespace

std::string instruction_text(const Layout& layout) {
  if (const Shape* shape = layout.shape())
    return concat("Type ", ways_of(*shape, letters_of), ", help or quit.\n");
  return conventions_of(layout).compass_words
             ? "Type north, east, south or west (or the first letter), help or quit.\n"
             : "Type up, down, left or right (or the first letter), help or quit.\n";
}

std::string help_text(const Layout& layout) {
  const std::string moves =
      layout.shape() != nullptr
          ? concat("To move, type ", folded(ways_of(*layout.shape(), name_of)), ",\nor ",
                   ways_of(*layout.shape(), letters_of), ". P is a player and E a goal.\n")
          : "To move, type up, down, left, right, north, south, west or east, or the first letter "
            "of one.\n"
            "  EESE         a route in capitals: one move on each of your turns\n";
  return moves +
         "  undo, redo   take a move back, or make it again\n"
         "  hint         show the best move; hints are counted\n"
         "  restart      begin again\n"
         "  quit         stop playing\n";
}

std::string opening_text(const Session& session) {
  std::string text = session.match().rooms() != nullptr ? banner_text() : "";
  for (int player = 0; player < session.match().player_count(); ++player)
    text += passed_over_text(session, player);
  return text;
}

bool shows_board(const Session& session, int player) {
  return !session.bot(player) ||
         (Sight(session).follows(player) && !has_large_board(session.match()));
}

std::string prompt_text(const Session& session, int player) {
  const Match& match = session.match();
  if (match.tiles() != nullptr) return position_text(match, player) + '\n';
  return concat(whereabouts_text(session, player), ", you can go ", exits_text(match, player),
                ". What is your choice?\n");
}

std::string hint_text(const Layout& layout, std::optional<Direction> best) {
  return best ? concat("Hint: go ", direction_text(layout, *best), ".\n")
              : "There is no route to a goal from here.\n";
}

std::string unknown_word_text(const Match& match, int player, std::string_view word) {
  return concat(quote(word), " is not a move. You can go ", exits_text(match, player),
                ", or type help.\n");
}

std::string end_of_turn_text(const Match& match) { return match.rooms() != nullptr ? "" : "\n"; }

std::string move_text(const Session& session, bool is_secret) {
  const Match& match = session.match();
  const Step& step = match.steps().back();
  if (!session.bot(step.player))
    return concat(consequences_text(session, step), end_of_turn_text(match));
  const std::string name = session.name(step.player);
  if (is_secret)
    return concat(name, " has moved.\n", end_of_turn_text(match),
                  passed_over_text(session, step.player));
  return concat(name, " goes ", direction_text(match.layout(), step.direction), ".\n",
                end_of_turn_text(match), consequences_text(session, step));
}

std::string ending_text(const Session& session) {
  const Match& match = session.match();
  std::string text;
  if (match.tiles() == nullptr) {
    for (const int winner : match.winners()) text += congratulations(session, winner);
  }
  if (text.empty() || match.player_count() > 1) text += result_text(match) + '\n';
  for (int player = 0; player < match.player_count(); ++player) {
    if (const std::size_t hints = match.player(player).hints; hints > 0)
      text += concat(session.name(player), " used ", counted(hints, "hint"), ".\n");
  }
  return text;
}

}  // namespace maze::detail
