#include "formats/legend.hpp"

#include "base/unicode.hpp"
#include "formats/border_gaps.hpp"
#include "formats/fields.hpp"
#include "formats/outer_wall.hpp"
#include "formats/spacing.hpp"
#include "formats/wall_evidence.hpp"

namespace maze::detail {
namespace {

using Symbols = std::vector<Symbol>;

/// The symbols of the grid that a legend's text names: all of it, its fields or its characters.
Symbols symbols_named(const SymbolGrid& grid, std::string_view text) {
  Symbols found;
  const auto take = [&](std::string_view name) {
    const Symbol symbol = grid.table().find(name);
    if (symbol != no_symbol && grid.count(symbol) > 0) found.push_back(symbol);
    return symbol != no_symbol;
  };
  if (take(text)) return found;
  for (const std::string_view field : Fields(text).items) {
    if (take(field) || field.starts_with("-1")) continue;
    for (const std::string_view symbol : symbols_in(field)) take(symbol);
  }
  return found;
}

/// Gives each symbol its role, from the surest source down.
class RoleFinder {
 public:
  RoleFinder(const Reading& reading, const SymbolGrid& grid, const Remarks& remarks)
      : in_(reading), grid_(grid), roles_(grid.table().size()) {
    take_given(Role::wall, in_.legend.wall, "wall");
    take_given(Role::start, in_.legend.start, "start");
    take_given(Role::goal, in_.legend.goal, "goal");
    told_ = roles_;
    const std::vector<Role> stated = remarks.roles(grid);
    for (const Symbol symbol : with(Role::unknown)) {
      if (stated[symbol] != Role::hazard && std::ranges::count(told_, stated[symbol]) == 0)
        roles_[symbol] = stated[symbol];
    }
    is_stated_ = roles_ != told_;
    is_plain_ = is_plain_blocks(grid);
    take_opened();
    if (is_pacman()) take_pacman();
    take_marks(stated);
  }

  [[nodiscard]] bool has(Role role) const { return !with(role).empty(); }

  Grid maze() {
    const Ends ends{grid_.places_of(with(Role::start)), grid_.places_of(with(Role::goal))};
    if (in_.legend.wall.empty()) {
      find_wall(ends);
    } else {
      warn_of_strays();
    }
    note_inferred();
    return grid_.with_walls(with(Role::wall)).with_ends(ends);
  }

 private:
  [[nodiscard]] const std::string& text(Symbol symbol) const { return grid_.table().text(symbol); }
  [[nodiscard]] Symbols with(Role role) const {
    Symbols symbols = grid_.symbols();
    std::erase_if(symbols, [&](Symbol symbol) { return roles_[symbol] != role; });
    return symbols;
  }
  /// The symbol that is spelt so, if it occurs and has no role yet.
  [[nodiscard]] std::optional<Symbol> spare(std::string_view name) const {
    const Symbol symbol = grid_.table().find(name);
    const bool is_spare = symbol != no_symbol && grid_.count(symbol) > 0;
    return is_spare && roles_[symbol] == Role::unknown ? std::optional(symbol) : std::nullopt;
  }

  void take_given(Role role, const std::string& given, std::string_view option) {
    if (given.empty()) return;
    const Symbols symbols = symbols_named(grid_, given);
    if (symbols.empty()) {
      in_.report.fail(
          {}, concat("the legend's ", option, ' ', quote(given), " is not among ", census(grid_)),
          {"name one of them", {std::string(option)}});
    }
    for (const Symbol symbol : symbols) {
      if (roles_[symbol] != Role::unknown && roles_[symbol] != role)
        in_.report.fail({}, concat("the legend gives ", quote(text(symbol)), " two meanings"));
      roles_[symbol] = role;
    }
  }

  /// A usual mark stays one, unless it is common or another letter can be that end.
  void take_opened() {
    for (const std::string& name : in_.opened) {
      const Symbol symbol = grid_.table().find(name);
      if (symbol == no_symbol || grid_.count(symbol) == 0) continue;
      if (told_[symbol] == Role::wall)
        in_.report.fail({}, concat(quote(name), " cannot be both a wall and open"));
      const Role mark = usual_role(grid_, symbol);
      const auto is_rival = [&](Symbol other) {
        return other != symbol && usual_role(grid_, other) == mark;
      };
      const bool is_mark = mark != Role::unknown && is_rare(symbol) && !has(mark) &&
                           std::ranges::none_of(with(Role::unknown), is_rival);
      if (roles_[symbol] == Role::start || roles_[symbol] == Role::goal) continue;
      roles_[symbol] = is_mark ? mark : Role::open;
      if (!is_mark) opened_.push_back(symbol);
    }
  }

  [[nodiscard]] bool is_pacman() const {
    return grid_.table().find("%") != no_symbol && grid_.table().find("P") != no_symbol &&
           std::ranges::all_of(grid_.symbols(), [this](Symbol symbol) {
             return symbol == blank_symbol || is_listed(text(symbol), "% P . o G 1 2 3 4");
           });
  }

  /// Ghosts and capsules block nothing, and food is the goal only if there is one piece.
  void take_pacman() {
    const auto take = [this](std::string_view name, Role role) {
      if (const auto symbol = spare(name); symbol && !has(role)) roles_[*symbol] = role;
    };
    take("%", Role::wall);
    take("P", Role::start);
    const auto food = spare(".");
    const auto ghost = spare("G");
    if (food && grid_.count(*food) == 1) take(".", Role::goal);
    if (!food && ghost && grid_.count(*ghost) == 1) take("G", Role::goal);
    for (const Symbol symbol : with(Role::unknown)) roles_[symbol] = Role::open;
  }

  void take_marks(const std::vector<Role>& stated) {
    for (const Role role : {Role::start, Role::goal}) {
      Symbols letters = with(Role::unknown);
      std::erase_if(letters, [&](Symbol symbol) {
        return usual_role(grid_, symbol) != role || stated[symbol] == Role::hazard;
      });
      // Of two letters, one may be an enemy or a bonus.
      const bool is_clear = is_plain_ || letters.size() == 1;
      const bool is_overridden = std::ranges::count(told_, role) > 0 ||
                                 !(role == Role::start ? in_.wanted.start : in_.wanted.goal);
      const bool is_taken = is_clear && !has(role);
      for (const Symbol symbol : letters) {
        if (is_taken || is_overridden) roles_[symbol] = is_taken ? role : Role::open;
      }
    }
    take_digits();
    if (has(Role::goal) || !in_.wanted.goal) take_lone(Role::start, "P p @ M");
    if (has(Role::start) || !in_.wanted.start) take_lone(Role::goal, "X T D $");
    for (const Position at : in_.chosen) {
      const Symbol symbol = contains(grid_.size(), at) ? grid_.at(place_in(grid_.size(), at)) : 0;
      if (roles_[symbol] == Role::unknown && is_rare(symbol)) roles_[symbol] = Role::open;
    }
  }

  /// Among 0 and 1, a start is 2 and a goal 3.
  void take_digits() {
    const auto two = spare("2");
    const auto three = spare("3");
    // A damaged field is reported later, and must not make the ends seem unknown.
    const auto is_digit = [this](Symbol symbol) {
      const bool is_damage = in_.legend.wall.empty() && grid_.count(symbol) == 1 &&
                             roles_[symbol] == Role::unknown && !parse_number<int>(text(symbol));
      return is_damage || is_listed(text(symbol), "0 1 2 3");
    };
    if (!std::ranges::all_of(grid_.symbols(), is_digit) || (two && has(Role::start)) ||
        (three && has(Role::goal)) || (!two && !has(Role::start)) || (!three && !has(Role::goal)))
      return;
    if ((two && !could_be_mark(grid_, *two)) || (three && !could_be_mark(grid_, *three))) return;
    if (two) roles_[*two] = Role::start;
    if (three) roles_[*three] = Role::goal;
  }

  /// Takes a less usual mark, if it is the only odd symbol and nothing else could be that end.
  void take_lone(Role role, std::string_view marks) {
    Symbols odd = with(Role::unknown);
    std::erase_if(odd, [this](Symbol symbol) { return !is_rare(symbol); });
    if (has(role) || odd.size() != 1 || grid_.count(odd[0]) != 1 ||
        !is_listed(text(odd[0]), marks) ||
        with(Role::unknown).size() + with(Role::wall).size() + with(Role::open).size() < 3)
      return;
    // A gap in the outer wall could be that end too.
    const auto is_gap = [this](Place tile) {
      return look_of(text(grid_.at(tile))) <= Look::often_open;
    };
    if (has_outer_wall(grid_) && std::ranges::any_of(border_of(grid_.size()), is_gap)) return;
    roles_[odd[0]] = role;
  }

  [[nodiscard]] bool is_rare(Symbol symbol) const {
    const bool is_binary =
        grid_.table().find("0") != no_symbol && grid_.table().find("1") != no_symbol;
    return grid_.count(symbol) <= 2 && look_of(text(symbol)) != Look::surely_open &&
           !is_listed(folded(text(symbol)), is_binary ? "0 1 █" : "█ true false") &&
           (text(symbol) != "#" || grid_.symbols().size() > 4);
  }

  void find_wall(const Ends& ends) {
    Symbols ground = with(Role::unknown);
    if (is_plain_ && !is_stated_wall()) {
      for (const Symbol symbol : ground) {
        if (is_listed(text(symbol), "# █")) roles_[symbol] = Role::wall;
        if (usual_role(grid_, symbol) != Role::unknown) refuse({symbol}, with(Role::wall));
      }
      return;
    }
    // Dots and blanks are often both paths, with something else for the walls.
    const auto dot = spare(".");
    if (dot && spare(" ") && (ground.size() > 2 || has(Role::wall)) &&
        (grid_.count(*dot) > 1 || !in_.wanted.missing_from(ends).any()))
      std::erase(ground, *dot);
    const std::size_t needed = (has(Role::wall) ? 0U : 1U) +
                               (has(Role::open) && (is_stated_ || opens_paths(ground)) ? 0U : 1U);
    Symbols strays;
    while (ground.size() > needed || (ground.size() > 1 && is_rare(ground.back()) &&
                                      !is_short_wall(ground.back(), ground[0]))) {
      strays.insert(strays.begin(), ground.back());
      ground.pop_back();
    }
    if (has(Role::wall)) {
      if (!strays.empty()) refuse(strays, with(Role::wall));
      return;
    }
    if (ground.empty()) return;
    const auto wall = ground.size() == 2
                          ? which_is_wall(grid_, {ground[0], ground[1]}, ends, in_.chosen)
                      : opened_.empty() ? lone_wall(ground[0], needed == 1)
                                        : wall_beside_opened(ground[0], ends);
    if (!wall || !strays.empty())
      refuse(strays, wall && *wall != no_symbol ? Symbols{*wall} : Symbols{});
    if (*wall != no_symbol) roles_[*wall] = Role::wall;
  }

  /// Whether a rare symbol is the few walls of a small field, and no typo.
  [[nodiscard]] bool is_short_wall(Symbol rare, Symbol common) const {
    return grid_.count(rare) > 1 && look_of(text(rare)) >= Look::often_wall &&
           look_of(text(common)) <= Look::often_open;
  }

  [[nodiscard]] bool is_stated_wall() const { return is_stated_ && has(Role::wall); }

  /// The wall, where there is one symbol left: itself, or `no_symbol` if it is the path.
  [[nodiscard]] std::optional<Symbol> lone_wall(Symbol symbol, bool paths_are_known) const {
    const Look look = look_of(text(symbol));
    if (symbol != blank_symbol && (paths_are_known || look == Look::surely_wall))
      return look == Look::surely_open ? no_symbol : symbol;
    return look <= Look::often_open ? std::optional(no_symbol) : std::nullopt;
  }

  /// Whether the caller has opened what looks like the paths, and nothing else does.
  [[nodiscard]] bool opens_paths(const Symbols& ground) const {
    const auto looks_open = [this](Symbol one) { return look_of(text(one)) == Look::surely_open; };
    return std::ranges::any_of(opened_, looks_open) && std::ranges::none_of(ground, looks_open);
  }

  /// As `lone_wall`, where all else is opened. Among numbers, 0 may be either.
  [[nodiscard]] std::optional<Symbol> wall_beside_opened(Symbol symbol, const Ends& ends) const {
    const Look look = look_of(text(symbol));
    if (look == Look::surely_open) return no_symbol;
    if (look == Look::surely_wall || (look == Look::often_wall && opens_paths({symbol})))
      return symbol;
    const Symbol commonest =
        std::ranges::max(opened_, {}, [this](Symbol one) { return grid_.count(one); });
    const auto wall = which_is_wall(grid_, {symbol, commonest}, ends, in_.chosen);
    return wall == commonest ? no_symbol : wall;
  }

  /// Throws for symbols without a role, or for want of a wall, with the likeliest legend.
  [[noreturn]] void refuse(Symbols strays, Symbols walls) const {
    const bool knows_wall = !walls.empty();
    if (!knows_wall) {
      walls = {std::ranges::max(with(Role::unknown), {}, [this](Symbol symbol) {
        const Look look = look_of(text(symbol));
        return std::pair(!is_rare(symbol) && look != Look::surely_open, look);
      })};
    }
    Hint hint("name them, for example", {"wall="});
    for (const Symbol wall : walls) hint.options[0] += text(wall);
    const Symbols all_strays = strays;
    std::ranges::sort(strays);  // as they first stand
    std::erase_if(strays, [this](Symbol symbol) { return !could_be_mark(grid_, symbol); });
    auto mark = strays.begin();
    if (in_.wanted.start && !has(Role::start) && mark != strays.end())
      hint.options.push_back("start=" + text(*mark++));
    if (in_.wanted.goal && !has(Role::goal) && mark != strays.end())
      hint.options.push_back("goal=" + text(*mark++));
    if (all_strays.empty())
      in_.report.fail({}, "the file does not tell which symbol is the wall, among " + census(grid_),
                      hint);

    if (hint.options.size() == 1) hint.text = "correct it, or if it is open ground, name the wall";
    const Symbol first = strays.empty() ? all_strays[0] : strays[0];
    const std::string what = first == blank_symbol ? "this blank" : quote(text(first));
    in_.report.fail(grid_.table().spot(first),
                    concat(hint.options.size() == 1 && grid_.count(first) <= 2
                               ? concat(what, " seems to be a typo")
                               : concat("the file does not tell what ", what, " means"),
                           ", among ", census(grid_)),
                    hint);
  }

  void warn_of_strays() const {
    for (const Symbol symbol : with(Role::unknown)) {
      if (!is_rare(symbol) || with(Role::unknown).size() == 1) continue;
      if (symbols_in(text(symbol)).size() > 1 && !parse_number<double>(text(symbol)) &&
          symbols_in(text(with(Role::wall)[0])).size() == 1)
        in_.report.fail(grid_.table().spot(symbol),
                        concat(quote(text(symbol)), " is not one symbol"));
      in_.report.warn(grid_.table().spot(symbol), "stray-symbol",
                      concat(quote(text(symbol)), " counts as open ground"),
                      "if it is a typo, correct it");
    }
  }

  void note_inferred() const {
    if (is_plain_ && !is_stated_) return;
    std::vector<std::string> taken;
    for (const auto& [role, noun] : {std::pair{Role::wall, "a wall"},
                                     {Role::start, "the start"},
                                     {Role::goal, "the goal"},
                                     {Role::thing, "open ground"}}) {
      for (const Symbol symbol : with(role)) {
        if (told_[symbol] != role) taken.push_back(concat(quote(text(symbol)), " for ", noun));
      }
    }
    if (taken.empty()) return;
    in_.report.note({},
                    concat(is_stated_ ? "with the file's legend, took " : "took ", listed(taken)));
  }

  const Reading& in_;
  const SymbolGrid& grid_;
  std::vector<Role> roles_;
  std::vector<Role> told_;  // by the caller
  Symbols opened_;
  bool is_stated_ = false;  // whether the file has a legend
  bool is_plain_ = false;
};

}  // namespace

Grid apply_legend(const Reading& reading, const SymbolGrid& grid, const Remarks& remarks) {
  return RoleFinder(reading, grid, remarks).maze();
}

bool has_marks(const Reading& reading, const SymbolGrid& grid, const Remarks& remarks) {
  const RoleFinder roles(reading, grid, remarks);
  return (!reading.wanted.start || roles.has(Role::start)) &&
         (!reading.wanted.goal || roles.has(Role::goal));
}

}  // namespace maze::detail
