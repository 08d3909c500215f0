// Lists the roles that a grid's symbols might have, and answers only if the evidence leaves one
// way.
#include "formats/symbols/legend.hpp"

#include <map>

#include "formats/symbols/evidence.hpp"
#include "formats/symbols/spacing.hpp"
#include "maze/geometry.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

// These bound the work to a few thousand quick guesses, and a few floods.
constexpr std::size_t most_wall_candidates = 6;
constexpr std::size_t most_mark_candidates = 4;
constexpr std::size_t most_floods = 8;
constexpr std::size_t most_readings_shown = 6;

class LegendFinder {
 public:
  LegendFinder(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks)
      : in_(in), grid_(grid), given_(in, grid, remarks), evidence_(in, grid, given_) {}

  /// All guesses, the likeliest first, going by their symbols alone.
  [[nodiscard]] std::vector<Guess> guesses() const {
    std::vector<Guess> all;
    const Symbols goals = candidates_for(Role::goal);
    for (const Symbol start : candidates_for(Role::start)) {
      for (const Symbol goal : goals) {
        if (start != goal || start == no_symbol) add_guesses_of_walls(start, goal, all);
      }
    }
    std::ranges::stable_sort(all, std::greater{}, &Guess::points);
    return all;
  }

  [[nodiscard]] bool marks_wanted_ends() const {
    const Guess best = guesses()[0];
    const auto is_marked = [this](Symbol mark, Role end) {
      return given_.has(end) || mark != no_symbol;
    };
    return (!in_.wanted.start || is_marked(best.start, Role::start)) &&
           (!in_.wanted.goal || is_marked(best.goal, Role::goal));
  }

  [[nodiscard]] Grid maze() const {
    std::vector<Guess> all = guesses();
    weigh_looks(all);
    const Guess& best = all[0];
    Grid maze = evidence_.maze_of(best);
    const auto is_rival = [&](const Guess& other) {
      return other.points > best.points - points::decisive && options_of(other) != options_of(best);
    };
    if (!best.unexplained.empty() || std::ranges::any_of(all, is_rival)) refuse(all);
    if (!in_.legend.wall.empty()) warn_of_strays(best);
    note_inferred(best);
    return maze;
  }

 private:
  /// The symbols that may mark an end, and `no_symbol` for none.
  [[nodiscard]] Symbols candidates_for(Role end) const {
    // Beside a legend's own start, an S is something else.
    if (given_.has(end) && std::ranges::count(given_.by_caller, end) == 0) return {no_symbol};
    std::multimap<int, Symbol, std::greater<>> by_points;
    Symbols symbols = evidence_.free();
    std::ranges::sort(symbols);  // as they first stand
    for (const Symbol symbol : symbols) {
      if (const int found = evidence_.points_as_mark(symbol, end); found > 0)
        by_points.emplace(found, symbol);
    }
    symbols.clear();
    for (const auto& [found, symbol] : by_points) {
      if (symbols.size() < most_mark_candidates) symbols.push_back(symbol);
    }
    symbols.push_back(no_symbol);
    return symbols;
  }

  void add_guesses_of_walls(Symbol start, Symbol goal, std::vector<Guess>& all) const {
    Symbols candidates = in_.legend.wall.empty() ? evidence_.free() : Symbols{};
    std::erase_if(candidates,
                  [&](Symbol one) { return one == start || one == goal || one == blank_symbol; });
    // However rare it is among the terrain, `#` must be tried.
    std::ranges::stable_partition(
        candidates, [this](Symbol one) { return look_of(grid_.text(one)) == Look::surely_wall; });
    candidates.resize(std::min(candidates.size(), most_wall_candidates));
    for (unsigned subset = 0; subset < 1U << candidates.size(); ++subset) {
      Guess& guess = all.emplace_back(Guess{{}, start, goal});
      for (std::size_t i = 0; i < candidates.size(); ++i) {
        if ((subset >> i & 1U) != 0) guess.walls.push_back(candidates[i]);
      }
      evidence_.weigh_symbols(guess);
      // Once the walls are named, all else is open unless a convention makes it an end.
      if (!in_.legend.wall.empty() && !guess.unexplained.empty()) all.pop_back();
    }
  }

  /// Adds the points for looks where they could change the order, and sorts again. They never make
  /// up for a symbol that is left unexplained.
  void weigh_looks(std::vector<Guess>& all) const {
    const Guess first = all[0];
    const auto is_out_of_reach = [&](const Guess& guess) {
      const bool explains_less = guess.unexplained.size() > first.unexplained.size();
      return guess.points + (explains_less ? 0 : points::best_looking) <=
             first.points - points::decisive;
    };
    const auto end = std::ranges::stable_partition(all, std::not_fn(is_out_of_reach)).begin();
    // The same walls look the same, whichever marks and stray symbols they go with.
    const auto main_walls = [this](const Guess& guess) {
      Symbols walls = guess.walls;
      std::erase_if(walls, [&](Symbol wall) {
        return is_rare(grid_, wall) && std::ranges::count(guess.unexplained, wall) > 0;
      });
      return walls;
    };
    if (std::all_of(all.begin(), end,
                    [&](const Guess& guess) { return main_walls(guess) == main_walls(first); }))
      return;
    std::map<Symbols, int> by_walls;
    std::size_t most_tiles = SIZE_MAX;
    for (Guess& guess : std::ranges::subrange(all.begin(), end)) {
      const Symbols walls = main_walls(guess);
      if (!by_walls.contains(walls) && by_walls.size() < most_floods)
        by_walls[walls] = evidence_.points_for_looks({walls, guess.start, guess.goal}, most_tiles);
      const int for_looks = by_walls.contains(walls) ? by_walls[walls] : 0;
      if (for_looks >= points::outer_wall || !first.unexplained.empty())
        most_tiles = telling_region;
      guess.points += for_looks;
    }
    std::ranges::stable_sort(all, std::greater{}, &Guess::points);
  }

  [[nodiscard]] Role role_in(const Guess& guess, Symbol symbol) const {
    if (std::ranges::count(guess.walls, symbol) > 0) return Role::wall;
    if (symbol == guess.start && !given_.has(Role::start)) return Role::start;
    if (symbol == guess.goal && !given_.has(Role::goal)) return Role::goal;
    return given_.of[symbol];
  }

  /// The options that choose a guess, beside those that the caller has given.
  [[nodiscard]] std::vector<std::string> options_of(const Guess& guess) const {
    std::vector<std::string> options;
    if (in_.legend.wall.empty()) {
      // Commas part numbers and words, unless the comma is a symbol. It then comes last.
      const auto comma = grid_.find(",");
      std::string walls;
      for (const Symbol symbol : grid_.symbols()) {
        if (role_in(guess, symbol) != Role::wall || symbol == comma) continue;
        const bool is_field =
            parse_decimal(grid_.text(symbol)) || symbols_in(grid_.text(symbol)).size() > 1;
        walls += concat(!walls.empty() && is_field && !comma ? "," : "", grid_.text(symbol));
      }
      if (comma && role_in(guess, *comma) == Role::wall) walls += ',';
      options.push_back(concat("wall=", walls.empty() ? no_walls : walls));
    }
    if (guess.start != no_symbol && in_.wanted.start && !given_.has(Role::start))
      options.push_back("start=" + grid_.text(guess.start));
    if (guess.goal != no_symbol && in_.wanted.goal && !given_.has(Role::goal))
      options.push_back("goal=" + grid_.text(guess.goal));
    return options;
  }

  /// Throws with the readings that remain. There are at least two, since one might be wrong.
  [[noreturn]] void refuse(const std::vector<Guess>& all) const {
    const Guess& best = all[0];
    // The rarest of the symbols in doubt is the likeliest to be a mistake.
    const auto stray = std::ranges::min_element(best.unexplained, {}, [this](Symbol symbol) {
      return std::pair(grid_.count(symbol), symbol);
    });
    const bool has_stray = stray != best.unexplained.end();
    const Position shown =
        has_stray ? position_in(grid_.size(), grid_.places_of({&*stray, 1})[0]) : Position{};
    // Looks may favour either role of an unexplained symbol, and prove neither.
    const int least = best.points - (has_stray ? points::best_looking : 0) - points::decisive;
    Hint hint(choose_a_reading);
    for (const Guess& guess : all) {
      const bool drops_one_end = (guess.start == no_symbol) != (guess.goal == no_symbol) &&
                                 best.start != no_symbol && best.goal != no_symbol;
      const bool is_far = guess.points <= least || drops_one_end ||
                          guess.unexplained.size() > best.unexplained.size();
      if (hint.readings.size() == most_readings_shown) break;
      if (is_far && hint.readings.size() >= 2) continue;
      if (const auto options = options_of(guess);
          !options.empty() && std::ranges::count(hint.readings, options, &Reading::options) == 0)
        hint.readings.push_back({options, drawn_part(evidence_.maze_of(guess), shown)});
    }
    const std::string among = ", among " + census(grid_);
    if (!has_stray) {
      const bool is_wall = all[1].walls != best.walls;
      in_.report.fail({},
                      concat("the file does not tell which symbol is ",
                             is_wall ? "the wall" : "which end", among),
                      hint);
    }
    const std::string what = *stray == blank_symbol ? "this blank" : quote(grid_.text(*stray));
    const bool is_typo = grid_.count(*stray) == 1 && *stray != best.start && *stray != best.goal &&
                         given_.of[*stray] == Role::unknown &&
                         usual_role(grid_, *stray) == Role::unknown;
    if (is_typo) hint.text = "correct it, or " + hint.text;
    in_.report.fail(grid_.table().spot(*stray),
                    is_typo ? concat(what, " seems to be a typo", among)
                            : concat("the file does not tell what ", what, " means", among),
                    hint);
  }

  void warn_of_strays(const Guess& guess) const {
    Symbols open = evidence_.free();
    std::erase_if(open,
                  [&](Symbol symbol) { return symbol == guess.start || symbol == guess.goal; });
    for (const Symbol symbol : open) {
      const std::string& text = grid_.text(symbol);
      if (!is_rare(grid_, symbol) || open.size() == 1) continue;
      if (symbols_in(text).size() > 1 && !parse_decimal(text) &&
          symbols_in(grid_.text(grid_.symbols()[0])).size() == 1)
        in_.report.fail(grid_.table().spot(symbol), concat(quote(text), " is not one symbol"));
      in_.report.warn(grid_.table().spot(symbol), "stray-symbol",
                      concat(quote(text), " counts as open ground"), "if it is a typo, correct it");
    }
  }

  void note_inferred(const Guess& guess) const {
    if (is_plain_blocks(grid_) && !given_.has_legend) return;
    std::vector<std::string> taken;
    for (const auto& [role, noun] : {std::pair{Role::wall, "a wall"},
                                     {Role::start, "the start"},
                                     {Role::goal, "the goal"},
                                     {Role::thing, "open ground"}}) {
      for (const Symbol symbol : grid_.symbols()) {
        Role found = role_in(guess, symbol);
        // Beside costs, the caller may have meant such ground for a wall.
        if (found == Role::unknown && !given_.opened.empty() && in_.legend.wall.empty() &&
            look_of(grid_.text(symbol)) != Look::surely_open)
          found = Role::thing;
        if (found == role && given_.by_caller[symbol] != role &&
            std::ranges::count(given_.opened, symbol) == 0)
          taken.push_back(concat(quote(grid_.text(symbol)), " for ", noun));
      }
    }
    if (taken.empty()) return;
    in_.report.note(
        {}, concat(given_.has_legend ? "with the file's legend, took " : "took ", listed(taken)));
  }

  const ReadContext& in_;
  const SymbolGrid& grid_;
  GivenRoles given_;
  Evidence evidence_;
};

}  // namespace

Grid apply_legend(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks) {
  return LegendFinder(in, grid, remarks).maze();
}

bool has_marks(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks) {
  return LegendFinder(in, grid, remarks).marks_wanted_ends();
}

std::vector<std::string> drawn_part(const Grid& maze, Position tile) {
  constexpr Size most{40, 7};
  const int top = std::clamp(tile.row - most.height / 2, 0, std::max(maze.rows() - most.height, 0));
  const int left =
      std::clamp(tile.column - most.width / 2, 0, std::max(maze.columns() - most.width, 0));
  std::vector<std::string> rows;
  for (int row = top; row < std::min(top + most.height, maze.rows()); ++row) {
    std::string& text = rows.emplace_back();
    for (int column = left; column < std::min(left + most.width, maze.columns()); ++column) {
      const Place place = maze.place({row, column});
      const bool is_start = std::ranges::binary_search(maze.ends().starts, place);
      text += !maze.is_open(place) ? '#' : is_start ? 'S' : maze.is_goal(place) ? 'E' : '.';
    }
  }
  return rows;
}

}  // namespace maze::detail
