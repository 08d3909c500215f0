#include "line/speeches.hpp"

#include "base/text.hpp"
#include "game/conventions.hpp"
#include "record/wording.hpp"

namespace maze::detail {
namespace {

std::string addressee(const Session& session, int player) {
  return session.match().player_count() > 1 ? session.name(player) + ": " : "";
}

std::string congratulations(const Session& session, int winner) {
  const Match& match = session.match();
  const Player& player = match.player(winner);
  std::string text = concat('\n', addressee(session, winner),
                            "Congratulations! You have reached the destination point.\nYou took ",
                            counted(player.moves, "step"), ".\n", visited_label);
  for (const Place room : match.trail(winner)) text += ' ' + match.layout().name(room);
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

}  // namespace

std::string banner_text() {
  const std::string middle = concat("|    ", runner_welcome, "   |");
  const std::string rule(middle.size(), '=');
  return concat(rule, '\n', middle, '\n', rule, "\n\n");
}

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
         "  quit         stop playing";
}

std::string whereabouts_text(const Session& session, int player) {
  const Layout& layout = session.match().layout();
  if (layout.shape() != nullptr)
    return concat(addressee(session, player), "You are in cell ",
                  layout.name(session.match().player(player).place));
  const Step* last = session.last_step(player);
  const std::vector<Jump> jumps = last == nullptr ? std::vector<Jump>() : last->jumps;
  const Place entered = jumps.empty() ? session.match().player(player).place : jumps.front().from;
  std::string text = concat(addressee(session, player), "You are currently in Node ",
                            layout.name(entered), " of the Maze Runner");
  for (const Jump& jump : jumps)
    text +=
        concat(", and you have taken a ", name_of(jump.kind), " to Node ", layout.name(jump.to));
  return text;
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
