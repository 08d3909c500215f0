#include "formats/symbols/legend.hpp"

#include "formats/common/border_gaps.hpp"
#include "formats/symbols/spacing.hpp"
#include "formats/symbols/symbol_roles.hpp"
#include "formats/symbols/wall_evidence.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

/// Finds the wall among the symbols that have no role yet, or refuses the grid.
class WallFinder : SymbolRoles {
 public:
  using SymbolRoles::SymbolRoles;

  Grid maze() {
    const Ends ends{grid_.places_of(with(Role::start)), grid_.places_of(with(Role::goal))};
    if (in_.legend.wall.empty()) {
      take_hash_beside_opened();
      sort_beside_numbers();
      find_wall(ends);
      own_up_to_ground();
    } else {
      warn_of_strays();
    }
    note_inferred();
    return grid_.with_walls(with(Role::wall)).with_ends(ends);
  }

 private:
  [[nodiscard]] std::optional<double> number(Symbol symbol) const {
    return parse_decimal(text(symbol));
  }

  [[nodiscard]] bool opens_numbers() const {
    return !opened_.empty() &&
           std::ranges::all_of(opened_, [this](Symbol one) { return number(one).has_value(); });
  }

  [[nodiscard]] bool is_under_chosen_end(Symbol symbol) const {
    return std::ranges::any_of(in_.chosen, [&](Position end) {
      return contains(grid_.size(), end) && grid_.at(place_in(grid_.size(), end)) == symbol;
    });
  }

  /// In a map of terrain `#` is the wall, however few there are and whatever runs round the border.
  void take_hash_beside_opened() {
    const auto hash = spare("#");
    if (hash && !opened_.empty() && !has(Role::wall)) roles_[*hash] = Role::wall;
  }

  /// Numbers that the caller opens are often prices. What is no price is then the wall, and 1 is
  /// plain ground, unless there is a 0 to be that or it runs round the border.
  void sort_beside_numbers() {
    const auto one = spare("1");
    if (!opens_numbers() || (one && grid_.table().find("0") != no_symbol)) return;
    for (const Symbol symbol : with(Role::unknown)) {
      const Look least = is_rare(symbol) ? Look::surely_wall : Look::often_wall;
      if (number(symbol) ? number(symbol) < 0 : look_of(text(symbol)) >= least)
        roles_[symbol] = Role::wall;
    }
    if (!one) return;
    const auto gaps = std::ranges::count_if(border_of(grid_.size()),
                                            [&](Place tile) { return grid_.at(tile) != *one; });
    if (has(Role::wall) || gaps > 2 || is_under_chosen_end(*one)) roles_[*one] = Role::thing;
  }

  /// Beside opened symbols, ground that the caller may have meant for a wall gets a note.
  void own_up_to_ground() {
    if (opened_.empty()) return;
    const Look plain = has(Role::wall) ? Look::often_open : Look::surely_open;
    for (const Symbol symbol : with(Role::unknown)) {
      if (look_of(text(symbol)) > plain) roles_[symbol] = Role::thing;
    }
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
    if (wall == symbol || text(symbol) != "0" || opened_.size() == 1 || !opens_numbers())
      return wall == commonest ? no_symbol : wall;
    if (is_under_chosen_end(symbol) || grid_.count(symbol) > grid_.count(commonest))
      return no_symbol;
    in_.report.fail(grid_.table().spot(symbol),
                    "the file does not tell whether '0' is a wall, among " + census(grid_),
                    {"give it a cost, or else name the wall", {"wall=0"}});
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
    Hint hint("name them; this is only a guess", {"wall="});
    for (const Symbol wall : walls)
      hint.options[0] += (wall != walls[0] && number(wall) ? "," : "") + text(wall);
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

    if (hint.options.size() == 1 && knows_wall)
      hint.text = "correct it, or if it is open ground, name the wall";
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
      if (symbols_in(text(symbol)).size() > 1 && !parse_decimal(text(symbol)) &&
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
};

}  // namespace

Grid apply_legend(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks) {
  return WallFinder(in, grid, remarks).maze();
}

bool has_marks(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks) {
  const SymbolRoles roles(in, grid, remarks);
  return (!in.wanted.start || roles.has(Role::start)) && (!in.wanted.goal || roles.has(Role::goal));
}

}  // namespace maze::detail
