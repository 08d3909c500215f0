#include "formats/symbols/evidence.hpp"

#include "formats/common/border_gaps.hpp"
#include "formats/symbols/appearance.hpp"
#include "formats/symbols/outer_wall.hpp"
#include "maze/geometry.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

int points_as_wall(Look look) {
  return std::array{-points::sure_wall, -points::usual_wall, 0, points::usual_wall,
                    points::sure_wall}[static_cast<std::size_t>(look)];
}

}  // namespace

Evidence::Evidence(const ReadContext& in, const SymbolGrid& grid, const GivenRoles& given)
    : in_(in),
      grid_(grid),
      given_(given),
      free_(grid.symbols()),
      is_under_chosen_(grid.table().size()),
      on_border_(grid.table().size()) {
  std::erase_if(free_, [&given](Symbol symbol) {
    return given.of[symbol] != Role::unknown && given.of[symbol] != Role::unclear;
  });
  for (const Position at : in.chosen) {
    if (!contains(grid.size(), at)) continue;
    chosen_.push_back(place_in(grid.size(), at));
    is_under_chosen_[grid.at(chosen_.back())] = true;
  }
  // The border of a grid of one or two rows is all of it, and no outer wall.
  if (std::min(grid.size().width, grid.size().height) > 2) {
    const std::vector<Place> border = border_of(grid.size());
    border_ = border.size();
    for (const Place tile : border) ++on_border_[grid.at(tile)];
  }
  for (std::size_t symbol = 0; symbol < grid.table().size(); ++symbol)
    is_rare_.push_back(is_rare(grid, static_cast<Symbol>(symbol)));
  for (std::size_t symbol = 0; symbol < grid.table().size(); ++symbol)
    looks_.push_back(look_here(static_cast<Symbol>(symbol)));
}

/// What a symbol usually means beside the others of this grid.
Look Evidence::look_here(Symbol symbol) const {
  if (given_.of[symbol] == Role::unclear) return Look::neither;
  const Look look = look_of(grid_.text(symbol));
  const auto could_be_ground = [this](Symbol other) {
    return !is_rare_[other] && look_of(grid_.text(other)) != Look::surely_open;
  };
  // Beside two symbols that could be the wall and the floor, a single `#` may as well be a mark.
  if (is_rare_[symbol] && std::ranges::count_if(free_, could_be_ground) > 1)
    return std::min(look, Look::often_wall);
  if (given_.opened.empty()) return look;
  // 0 is plain ground if most tiles have it, unless it runs round the border.
  if (look == Look::often_open && symbol == grid_.symbols()[0] && on_border_[symbol] + 2 < border_)
    return Look::surely_open;

  // Among costs, what is no cost is the wall. 1 is plain ground, unless 0 can be that, or it runs
  // round the border.
  const auto number = [this](Symbol one) { return parse_decimal(grid_.text(one)); };
  const auto one = grid_.find("1");
  if (!std::ranges::all_of(given_.opened, [&](Symbol each) { return number(each).has_value(); }) ||
      (one && given_.of[*one] == Role::unknown && grid_.find("0")))
    return look;
  const auto is_no_cost = [&](Symbol each) {
    const Look least = is_rare_[each] ? Look::surely_wall : Look::often_wall;
    return number(each) ? number(each) < 0 : look_of(grid_.text(each)) >= least;
  };
  if (symbol != one) return is_no_cost(symbol) ? Look::surely_wall : look;
  const bool is_outer_wall = border_ > 0 && on_border_[symbol] + 2 >= border_ &&
                             !is_under_chosen_[symbol] && std::ranges::none_of(free_, is_no_cost);
  return is_outer_wall ? Look::surely_wall : Look::surely_open;
}

int Evidence::points_as_mark(Symbol symbol, Role end) const {
  const std::string& text = grid_.text(symbol);
  const bool is_start = end == Role::start;
  const bool is_single = grid_.count(symbol) == 1;
  if (symbol == blank_symbol || !could_be_mark(grid_, symbol)) return 0;
  const int fewer = is_single ? 0 : points::several_marks;
  if (usual_role(grid_, symbol) == end) {
    if (given_.of[symbol] == Role::unclear) return points::rarer_mark;
    return fewer + (is_listed(text, "S s E e") ? points::sure_mark : points::usual_mark);
  }
  if (given_.has(end)) return 0;
  if (text == (is_start ? "2" : "3")) {
    // A damaged field is reported later, and must not make the ends seem unknown.
    const auto is_digit = [this](Symbol other) {
      return is_listed(grid_.text(other), "0 1 2 3") || given_.of[other] >= Role::start ||
             (grid_.count(other) == 1 && !parse_number<int>(grid_.text(other)));
    };
    return std::ranges::all_of(grid_.symbols(), is_digit) ? points::usual_mark : points::rarer_mark;
  }
  if (is_single && is_listed(text, is_start ? "P p @ M m R r I i O" : "X T D $"))
    return points::rarer_mark;
  const bool is_needed = is_start ? in_.wanted.start : in_.wanted.goal;
  return is_needed && in_.legend.wall.empty() && (is_single || is_rare_[symbol]) ? points::any_mark
                                                                                 : 0;
}

bool Evidence::is_explained_mark(Symbol symbol, Role end, const Guess& guess) const {
  if (given_.of[symbol] == Role::unclear) return false;
  if (usual_role(grid_, symbol) == end) return true;
  const Role other_end = end == Role::start ? Role::goal : Role::start;
  const Symbol other = end == Role::start ? guess.goal : guess.start;
  const int own = points_as_mark(symbol, end);
  if (own == points::usual_mark)  // 2 or 3
    return given_.has(other_end) ||
           (other != no_symbol && points_as_mark(other, other_end) > points::rarer_mark);
  if (own != points::rarer_mark || parse_number<int>(grid_.text(symbol)) ||
      (guess.walls.empty() && !given_.has(Role::wall)))
    return false;

  // A rarer mark counts only if nothing else could be that end, as a gap in an outer wall could.
  const auto is_gap = [this](Symbol floor) {
    return looks_[floor] <= Look::often_open && on_border_[floor] > 0 && grid_.count(floor) > 1;
  };
  if (has_outer_wall(grid_) && std::ranges::any_of(grid_.symbols(), is_gap)) return false;
  if (other != no_symbol && usual_role(grid_, other) != other_end)
    return is_listed(grid_.text(guess.start) + grid_.text(guess.goal), "OX PX PT PD @$ @X");
  const bool is_only_end_wanted = end == Role::start ? in_.wanted.start && !in_.wanted.goal
                                                     : in_.wanted.goal && !in_.wanted.start;
  return grid_.text(symbol) != "O" &&
         (other != no_symbol || given_.has(other_end) || is_only_end_wanted);
}

void Evidence::weigh_walls(Guess& guess, bool has_floor) const {
  const bool has_costs = !given_.opened.empty();
  bool has_wall = given_.has(Role::wall);
  if (!has_wall && guess.walls.empty() && !has_costs) guess.points += points::no_wall;
  Symbols walls = guess.walls;
  std::ranges::stable_sort(walls, std::greater{}, [this](Symbol wall) { return looks_[wall]; });
  for (const Symbol wall : walls) {
    const Look look = looks_[wall];
    // In a map with costs, one more kind of terrain may just have been given none.
    const bool may_be_terrain = has_costs && has_floor && !is_listed(grid_.text(wall), "1 X x") &&
                                3 * on_border_[wall] <= 2 * border_;
    const bool may_be_typo = is_rare_[wall] && (grid_.count(wall) == 1 || look < Look::often_wall);
    const bool is_end = is_listed(grid_.text(wall), "S s E e") && could_be_mark(grid_, wall);
    const bool is_block_beside_block =
        look == Look::surely_wall && is_block(grid_.text(wall)) && !given_.has(Role::wall);
    const bool is_explained =
        is_block_beside_block ||
        (!has_wall &&
         (look == Look::surely_wall ? !(may_be_terrain && is_listed(grid_.text(wall), "W w"))
                                    : !may_be_terrain && !may_be_typo && !is_end));
    // What a further wall usually means only orders the readings of a refusal.
    guess.points += std::min(points_as_wall(look), is_explained ? points::sure_wall : 1);
    if (!is_explained) guess.unexplained.push_back(wall);
    has_wall = true;
  }
  if (std::ranges::any_of(walls, [this](Symbol wall) { return is_under_chosen_[wall]; }))
    guess.points += points::end_on_wall;
}

void Evidence::weigh_ground(Guess& guess) const {
  Symbols floors = free_;
  std::erase_if(floors, [&](Symbol symbol) {
    return symbol == guess.start || symbol == guess.goal ||
           std::ranges::count(guess.walls, symbol) > 0 ||
           (is_rare_[symbol] && is_under_chosen_[symbol]);
  });
  const bool lacks_end =
      (in_.wanted.start && guess.start == no_symbol && !given_.has(Role::start)) ||
      (in_.wanted.goal && guess.goal == no_symbol && !given_.has(Role::goal));
  const auto is_sure_floor = [&](Symbol symbol) {
    if (looks_[symbol] != Look::surely_open || symbol == floors[0])
      return looks_[symbol] == Look::surely_open;
    // A stray blank is rather an empty field, and a single dot among blanks may be an end.
    if (symbol == blank_symbol)
      return grid_.count(symbol) > 2 || looks_[floors[0]] == Look::surely_open;
    return grid_.count(symbol) > 1 || !lacks_end;
  };
  bool has_floor = given_.has(Role::open) || std::ranges::any_of(floors, is_sure_floor) ||
                   std::ranges::any_of(given_.opened, [this](Symbol one) {
                     return look_of(grid_.text(one)) == Look::surely_open;
                   });
  weigh_walls(guess, has_floor);
  const bool has_only_blocks = guess.walls.size() == 1 && is_block(grid_.text(guess.walls[0]));
  if (floors.empty() && !has_floor && !given_.has(Role::thing) && !has_only_blocks)
    guess.points += points::no_floor;
  for (const Symbol floor : floors) {
    if (is_sure_floor(floor)) continue;
    const bool is_the_floor = !has_floor && (!is_rare_[floor] || looks_[floor] == Look::often_open);
    if (!is_the_floor) guess.unexplained.push_back(floor);
    has_floor = has_floor || is_the_floor;
  }
}

void Evidence::weigh_symbols(Guess& guess) const {
  for (const auto& [mark, end] : {std::pair{guess.start, Role::start}, {guess.goal, Role::goal}}) {
    if (mark == no_symbol) continue;
    guess.points += points_as_mark(mark, end);
    if (!is_explained_mark(mark, end, guess)) guess.unexplained.push_back(mark);
  }
  if (in_.legend.wall.empty()) weigh_ground(guess);
  guess.points += points::unexplained_symbol * static_cast<int>(guess.unexplained.size());
}

Grid Evidence::maze_of(const Guess& guess) const {
  const auto with = [this](Role role, Symbols guessed) {
    // A letter whose end the options or a legend give to another symbol is just open ground.
    if (role != Role::wall && given_.has(role)) guessed.clear();
    std::erase(guessed, no_symbol);
    for (const Symbol symbol : grid_.symbols()) {
      if (given_.of[symbol] == role) guessed.push_back(symbol);
    }
    return guessed;
  };
  return grid_.with_walls(with(Role::wall, guess.walls))
      .with_ends({grid_.places_of(with(Role::start, {guess.start})),
                  grid_.places_of(with(Role::goal, {guess.goal}))});
}

int Evidence::points_for_looks(const Guess& guess, std::size_t most_tiles) const {
  if (guess.walls.empty() && !given_.has(Role::wall)) return 0;
  const Grid maze = maze_of(guess);
  std::size_t open_tiles = maze.place_count();
  for (const Symbol symbol : grid_.symbols()) {
    if (given_.of[symbol] == Role::wall || std::ranges::count(guess.walls, symbol) > 0)
      open_tiles -= grid_.count(symbol);
  }
  const Appearance seen(maze, chosen_, open_tiles, most_tiles);
  const int for_wall = seen.points_for_outer_wall(std::ranges::all_of(
      guess.walls, [this](Symbol wall) { return looks_[wall] > Look::neither; }));
  // Opening a symbol always connects more, so that only tells a grid from its negative.
  const auto is_ground = [this](Symbol symbol) {
    return !is_rare_[symbol] && looks_[symbol] != Look::surely_open;
  };
  const bool has_negative = given_.opened.empty() || std::ranges::count_if(free_, is_ground) > 1;
  return for_wall + (has_negative ? seen.points_for_connection() : 0);
}

}  // namespace maze::detail
