#include <algorithm>
#include <numeric>
#include <set>

#include "grade/kit/kit.hpp"
#include "grade/kit/scripts.hpp"
#include "maze/generate.hpp"
#include "maze/plan.hpp"
#include "maze/random.hpp"
#include "maze/solve.hpp"
#include "maze/text.hpp"

namespace maze::grading {
namespace {

// Some programs have the assignment's board built in, so a maze differs from it only on purpose.
constexpr Size assignment_board{8, 6};
constexpr Place board_rooms = area(assignment_board);

/// A maze that can still be changed.
struct Rooms {
  std::vector<Links> links;
  std::vector<std::string> names;
  Place start = 0;
  Place goal = 0;

  [[nodiscard]] Layout layout() const { return Graph(links, names, {{start}, {goal}}); }

  /// The same maze, with each room `r` in row `rows[r]` of the file.
  [[nodiscard]] Rooms reordered(const std::vector<Place>& rows) const {
    Rooms moved{links, names, rows[start], rows[goal]};
    const auto row_of = [&rows](Place room) { return room == no_place ? room : rows[room]; };
    for (Place room = 0; room < links.size(); ++room) {
      moved.names[rows[room]] = names[room];
      std::ranges::transform(links[room].passages, moved.links[rows[room]].passages.begin(),
                             row_of);
      moved.links[rows[room]].jump = row_of(links[room].jump);
    }
    return moved;
  }
};

class RunnerKitMaker {
 public:
  explicit RunnerKitMaker(std::uint64_t seed) : random_(seed) {}

  /// Without jumps, from corner to corner, in the assignment's order: A1, B1 and so on.
  Rooms board(Size size = assignment_board, double loops = 0.3) {
    const Layout carved = generate({.game = Game::runner,
                                    .size = size,
                                    .algorithm = Algorithm::kruskal,
                                    .loops = loops,
                                    .snakes = 0,
                                    .ladders = 0,
                                    .seed = random_.next()})
                              .layout;
    const Plan plan = *Plan::of(carved);
    Rooms rooms;
    std::vector<Place> rows;
    for (Place room = 0; room < carved.place_count(); ++room) {
      Links& links = rooms.links.emplace_back();
      for (const Direction direction : directions)
        links.passages[index_of(direction)] = carved.graph()->neighbour(room, direction);
      const Position at{size.height - 1 - plan.position(room).row, plan.position(room).column};
      rooms.names.push_back(concat(static_cast<char>('A' + at.column), at.row + 1));
      rows.push_back(place_in(size, at));
    }
    rooms = rooms.reordered(rows);
    rooms.start = 0;
    rooms.goal = static_cast<Place>(rows.size() - 1);
    return rooms;
  }

  std::optional<Trial> plain(const std::string& name) {
    std::optional<Trial> trial = walk(name, board(assignment_board, 0));
    return trial && has_every_direction(trial->script) ? trial : std::nullopt;
  }

  /// The walk enters the first of the rooms, and each of them jumps to the next.
  std::optional<Trial> jumps(const std::string& name, const std::vector<Place>& chain) {
    if (std::set(chain.begin(), chain.end()).size() < chain.size()) return std::nullopt;
    Rooms rooms = board();
    for (std::size_t i = 1; i < chain.size(); ++i) rooms.links[chain[i - 1]].jump = chain[i];
    return walk(name, rooms, {chain.front()});
  }

  /// A room other than the corners, in these rows of the board, which count from 1.
  Place room_in_rows(Place first, Place last) {
    constexpr Place width = assignment_board.width;
    return std::clamp((first - 1) * width + random_.below((last - first + 1) * width), Place{1},
                      board_rooms - 2);
  }

  /// It passes the start again, and has more steps than the maze has rooms.
  std::optional<Trial> revisits() {
    const std::vector<Place> by{room_in_rows(2, 4), 0, room_in_rows(1, 6), room_in_rows(1, 6)};
    std::optional<Trial> trial = walk("revisits", board(), by, board_rooms + 8);
    return trial && trial->steps > board_rooms + 2 ? trial : std::nullopt;
  }

  std::optional<Trial> shuffled() {
    Rooms rooms = board();
    const Place ladder = room_in_rows(1, 2);
    rooms.links[ladder].jump = room_in_rows(4, 5);
    std::vector<Place> rows(board_rooms);
    std::iota(rows.begin(), rows.end(), 0);
    random_.shuffle(rows);
    if (rows.front() == 0 || rows.back() == board_rooms - 1) return std::nullopt;
    return walk("shuffled-rows", rooms.reordered(rows), {rows[ladder]});
  }

  /// Many of the names begin or end alike.
  std::optional<Trial> long_names() {
    constexpr std::array kinds{"Armoury", "Ballroom", "Cellar",  "Dungeon",
                               "Gallery", "Kitchen",  "Library", "Observatory"};
    constexpr std::array looks{"Amber", "Crimson", "Forgotten", "Golden", "Haunted", "Marble"};
    Rooms rooms = board();
    for (Place room = 0; room < board_rooms; ++room)
      rooms.names[room] = concat("The", looks[room / kinds.size()], kinds[room % kinds.size()]);
    return walk("long-names", rooms);
  }

  /// Its ends are no corners, which also keeps the walk short for a program that pauses.
  std::optional<Trial> large() {
    Rooms rooms = board({26, 40});
    const std::vector<Place> way =
        trace(rooms.layout(), rooms.start, solve(rooms.layout()).front().route);
    rooms.start = way[way.size() - longest_walk - 2];
    rooms.goal = way[way.size() - 2];
    return walk("large", rooms);
  }

 private:
  static constexpr std::size_t shortest_walk = 6;
  static constexpr std::size_t longest_walk = 24;

  static std::optional<Trial> walk(const std::string& name, const Rooms& rooms,
                                   const std::vector<Place>& by = {},
                                   std::size_t most_moves = longest_walk) {
    const Layout layout = rooms.layout();
    const Script script = script_via(layout, by);
    if (script.size() < shortest_walk || script.size() > most_moves) return std::nullopt;
    return play_trial(name, layout, script);
  }

  Random random_;
};

}  // namespace

Kit runner_kit(std::uint64_t seed) {
  RunnerKitMaker make(seed);
  const auto low = [&] { return make.room_in_rows(1, 2); };
  const auto high = [&] { return make.room_in_rows(4, 5); };
  const auto any_wall = [](Place, Direction) { return true; };
  Kit kit;
  kit.seed = seed;
  kit.trials = {first_fit([&] { return make.plain("no-jumps"); }),
                first_fit([&] {
                  return make.jumps("ladder", {low(), high()});
                }),
                first_fit([&] {
                  return make.jumps("snake", {high(), low()});
                }),
                first_fit([&] {
                  return make.jumps("jump-to-destination", {high(), board_rooms - 1});
                }),
                first_fit([&] { return make.revisits(); }),
                first_fit([&] { return make.shuffled(); }),
                first_fit([&] { return make.long_names(); }),
                first_fit([&] { return make.large(); }),
                first_fit([&] { return with_blocked_moves(make.plain("wall"), any_wall); }),
                first_fit([&] { return with_nonsense(make.plain("nonsense")); }),
                first_fit([&] {
                  return make.jumps("chained-jumps", {low(), high(), make.room_in_rows(3, 3)});
                })};
  kit.trials.back().is_marked = false;  // the assignment does not say whether jumps chain
  kit.probes = {kit.trials.front()};
  return kit;
}

}  // namespace maze::grading
