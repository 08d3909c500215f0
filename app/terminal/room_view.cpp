#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "model/geometry.hpp"
#include "terminal/maze_view.hpp"

namespace maze::terminal {

using namespace detail;

namespace {

constexpr Style wall_style{Ink::wall, true};

/// Writes the tokens of as many players as fit in `width` columns.
void write_players(Screen& screen, Position at, const std::vector<int>& players, int width) {
  for (std::size_t i = 0; i < std::min(players.size(), static_cast<std::size_t>(width / 2)); ++i) {
    at.column = screen.write(at, token_of(players[i]), {ink_of_player(players[i]), true, true});
  }
}

class RoomMap {
 public:
  RoomMap(Screen& screen, const Sight& sight, int focus, const Plan& plan)
      : screen_(screen),
        sight_(sight),
        graph_(*sight.match.layout().graph()),
        plan_(plan),

        focus_(focus),
        trails_(sight.trails()),
        occupants_(sight.occupants(focus)) {}

  void draw(Area area) {
    // Only what is known is centred, or the margins would give the maze's size away.
    Bounds known;
    if (sight_.eyes.empty()) known = {{0, 0}, {plan_.size().height - 1, plan_.size().width - 1}};
    for (const Discovery* eye : sight_.eyes) {
      for (const Place room : eye->places()) known.include(plan_.position(room));
    }
    const Position player = known.relative(plan_.position(sight_.match.player(focus_).place));
    const auto origin = [](int first, int count, int focus, int pitch, int room) {
      return scrolled(count * pitch + 1, focus * pitch + pitch / 2, room) - first * pitch;
    };
    const int top = origin(known.least.row, known.size().height, player.row, room_pitch.height,
                           area.size.height);
    const int left = origin(known.least.column, known.size().width, player.column, room_pitch.width,
                            area.size.width);

    for (int row = -top / room_pitch.height - 1; top + row * room_pitch.height < area.size.height;
         ++row) {
      for (int column = -left / room_pitch.width - 1;
           left + column * room_pitch.width < area.size.width; ++column) {
        draw_square({row, column}, {area.corner.row + top + row * room_pitch.height,
                                    area.corner.column + left + column * room_pitch.width});
      }
    }
  }

 private:
  enum class Side : std::uint8_t { unknown, wall, exit };

  [[nodiscard]] Place room(Position square) const { return plan_.place_at(square); }

  [[nodiscard]] Side side(Position square, Direction direction) const {
    const Place here = room(square);
    if (here == no_place || !sight_.knows_exits(here)) return Side::unknown;
    return graph_.neighbour(here, direction) == no_place ? Side::wall : Side::exit;
  }

  [[nodiscard]] bool is_wall(Position square, Direction direction) const {
    return std::max(side(square, direction), side(square + direction, opposite(direction))) ==
           Side::wall;
  }

  /// What stands in a doorway: an arrow if it is one way, and a question mark until it is tried.
  [[nodiscard]] std::string_view doorway(Position square, Direction direction) const {
    for (const auto& [from, way] :
         {std::pair{square, direction}, {square + direction, opposite(direction)}}) {
      if (side(from, way) != Side::exit) continue;
      const Side back = side(from + way, opposite(way));
      if (back == Side::wall) return std::array{"↑", "→", "↓", "←"}[index_of(way)];
      if (back == Side::unknown && sight_.is_untried(room(from), way)) return "?";
    }
    return " ";
  }

  /// A square draws its north and west sides, and the post between them.
  void draw_square(Position square, Position corner) {
    using enum Direction;
    const std::array walls{is_wall(square + north, west), is_wall(square, north),
                           is_wall(square, west), is_wall(square + west, north)};
    const auto is_known = [this](Position at) { return side(at, north) != Side::unknown; };
    if (is_known(square) || is_known(square + north) || is_known(square + west) ||
        is_known(square + north + west)) {
      screen_.write(corner, box_character(walls), wall_style);
    }
    if (is_wall(square, north)) {
      screen_.write(corner + east, "──────", wall_style);
    } else {
      screen_.write({corner.row, corner.column + 3}, doorway(square, north), {Ink::plain, true});
    }
    screen_.write(corner + south, is_wall(square, west) ? "│" : doorway(square, west),
                  is_wall(square, west) ? wall_style : Style{Ink::plain, true});
    if (is_wall(square, west)) screen_.write(corner + south + south, "│", wall_style);
    if (room(square) != no_place && sight_.has_seen(room(square)))
      draw_inside(room(square), corner + south + east);
  }

  [[nodiscard]] std::optional<Jump> known_jump(Place room) const {
    if (sight_.eyes.empty()) return sight_.match.jump_from(room);
    for (const Discovery* eye : sight_.eyes) {
      const auto taken = std::find_if(eye->jumps().begin(), eye->jumps().end(),
                                      [room](const Jump& jump) { return jump.from == room; });
      if (taken != eye->jumps().end()) return *taken;
    }
    return std::nullopt;
  }

  void draw_inside(Place room, Position at) {
    const std::string name = graph_.name(room);
    const auto trail = trails_.find(room);
    const Style style{trail != trails_.end() ? ink_of_player(trail->second) : Ink::quiet};
    screen_.write({at.row, at.column + (display_width(name) < 6 ? 1 : 0)},
                  first_characters(name, display_width(name) > character_count(name) ? 2 : 6),
                  sight_.is_marked(room) ? Style{Ink::route, true} : style);
    const Position below{at.row + 1, at.column + 1};
    if (const auto here = occupants_.find(room); here != occupants_.end()) {
      write_players(screen_, here->second.size() > 2 ? below + Direction::west : below,
                    here->second, 6);
    } else if (graph_.is_goal(room)) {
      screen_.write(below, "★ ", {Ink::goal, true, true});
    } else if (const auto jump = known_jump(room)) {
      const bool ladder = jump->kind == JumpKind::ladder;
      screen_.write(below, concat(ladder ? "╫" : "~", first_characters(graph_.name(jump->to), 4)),
                    {ladder ? Ink::ladder : Ink::snake, true});
    } else if (sight_.is_marked(room)) {
      screen_.write(below, "•", {Ink::route, true});
    }
  }

  Screen& screen_;
  const Sight& sight_;
  const Graph& graph_;
  const Plan& plan_;

  int focus_;
  std::unordered_map<Place, int> trails_;
  std::unordered_map<Place, std::vector<int>> occupants_;
};

/// Where an exit is known to lead, or `?`.
std::string destination(const Sight& sight, Place room, Direction direction) {
  const Layout& layout = sight.match.layout();
  if (sight.eyes.empty()) return layout.name(layout.graph()->neighbour(room, direction));
  for (const Discovery* eye : sight.eyes) {
    if (const Place to = eye->lead(room, direction); to < Discovery::unknown)
      return layout.name(to);
  }
  return "?";
}

}  // namespace

void draw_room_map(Screen& screen, Area area, const Sight& sight, int focus, const Plan& plan) {
  RoomMap(screen, sight, focus, plan).draw(area);
}

void draw_room(Screen& screen, Area area, const Sight& sight, int focus) {
  const Place room = sight.match.player(focus).place;
  const Position middle{area.corner.row + area.size.height / 2,
                        area.corner.column + area.size.width / 2};
  const auto centred = [&](int down, std::string_view text, Style style) {
    screen.write({middle.row + down, middle.column - static_cast<int>(display_width(text)) / 2},
                 text, style);
  };
  centred(-2, "┌───────────────────┐", wall_style);
  for (int down = -1; down <= 1; ++down) centred(down, "│                   │", wall_style);
  centred(2, "└───────────────────┘", wall_style);
  centred(-1, first_characters(sight.match.layout().name(room), 19), {Ink::plain, true});
  const std::vector<int> players = sight.occupants(focus).at(room);
  write_players(screen,
                {middle.row + 1, middle.column - std::min(static_cast<int>(players.size()), 8)},
                players, 16);

  for (const Direction direction : sight.match.exits(focus)) {
    const std::string to(first_characters(destination(sight, room, direction), 24));
    const int way = direction == Direction::north || direction == Direction::west ? -1 : 1;
    if (index_of(direction) % 2 == 0) {
      centred(2 * way, way < 0 ? "  ↑  " : "  ↓  ", {Ink::plain, true});
      centred(3 * way, to, {});
    } else {
      screen.write({middle.row, middle.column + 10 * way}, way < 0 ? "←" : "→", {Ink::plain, true});
      screen.write(
          {middle.row, middle.column + (way > 0 ? 12 : -11 - static_cast<int>(display_width(to)))},
          to);
    }
  }
}

}  // namespace maze::terminal
