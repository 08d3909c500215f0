#include "formats/symbols/symbol_roles.hpp"

#include "formats/common/border_gaps.hpp"
#include "formats/common/fields.hpp"
#include "formats/symbols/outer_wall.hpp"
#include "formats/symbols/spacing.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

/// The symbols of the grid that a legend's text names: all of it, its fields or its characters.
Symbols symbols_named(const SymbolGrid& grid, std::string_view text) {
  Symbols found;
  const auto take = [&](std::string_view name) {
    const Symbol symbol = grid.table().find(name);
    if (symbol != no_symbol && grid.count(symbol) > 0) found.push_back(symbol);
    return symbol != no_symbol;
  };
  if (take(text)) return found;
  const Pieces fields = Fields(text).items;
  // A number that the grid lacks is a run of digits only where it could be no symbol.
  const bool has_whole_numbers =
      fields.size() > 1 || std::ranges::any_of(grid.symbols(), [&grid](Symbol symbol) {
        return parse_number<int>(grid.table().text(symbol)) > 9;
      });
  for (const std::string_view field : fields) {
    const auto number = parse_number<int>(field);
    if (take(field) || (number && (has_whole_numbers || *number < 0))) continue;
    for (const std::string_view symbol : symbols_in(field)) take(symbol);
  }
  return found;
}

/// A gap in the outer wall could be an end, as well as any odd symbol.
bool has_unmarked_gap(const SymbolGrid& grid) {
  return has_outer_wall(grid) && std::ranges::any_of(border_of(grid.size()), [&grid](Place tile) {
           return look_of(grid.table().text(grid.at(tile))) <= Look::often_open &&
                  grid.count(grid.at(tile)) > 1;
         });
}

}  // namespace

SymbolRoles::SymbolRoles(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks)
    : in_(in), grid_(grid), roles_(grid.table().size()) {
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

Symbols SymbolRoles::with(Role role) const {
  Symbols symbols = grid_.symbols();
  std::erase_if(symbols, [&](Symbol symbol) { return roles_[symbol] != role; });
  return symbols;
}

std::optional<Symbol> SymbolRoles::spare(std::string_view name) const {
  const Symbol symbol = grid_.table().find(name);
  const bool is_spare = symbol != no_symbol && grid_.count(symbol) > 0;
  return is_spare && roles_[symbol] == Role::unknown ? std::optional(symbol) : std::nullopt;
}

void SymbolRoles::take_given(Role role, const std::string& given, std::string_view option) {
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
void SymbolRoles::take_opened() {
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

bool SymbolRoles::is_pacman() const {
  return grid_.table().find("%") != no_symbol && grid_.table().find("P") != no_symbol &&
         std::ranges::all_of(grid_.symbols(), [this](Symbol symbol) {
           return symbol == blank_symbol || is_listed(text(symbol), "% P . o G 1 2 3 4");
         });
}

/// Ghosts and capsules block nothing, and food is the goal only if there is one piece.
void SymbolRoles::take_pacman() {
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

void SymbolRoles::take_marks(const std::vector<Role>& stated) {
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
  take_pair();
  if (has(Role::goal) || !in_.wanted.goal) take_lone(Role::start, "P p @ M m R r I i");
  if (has(Role::start) || !in_.wanted.start) take_lone(Role::goal, "X T D $");
  for (const Position at : in_.chosen) {
    const Symbol symbol = contains(grid_.size(), at) ? grid_.at(place_in(grid_.size(), at)) : 0;
    if (roles_[symbol] == Role::unknown && is_rare(symbol)) roles_[symbol] = Role::open;
  }
}

/// Among 0 and 1, a start is 2 and a goal 3.
void SymbolRoles::take_digits() {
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
void SymbolRoles::take_lone(Role role, std::string_view marks) {
  const Symbols odd = odd_symbols();
  if (has(role) || odd.size() != 1 || grid_.count(odd[0]) != 1 || !is_listed(text(odd[0]), marks) ||
      with(Role::unknown).size() + with(Role::wall).size() + with(Role::open).size() < 3)
    return;
  if (!has_unmarked_gap(grid_)) roles_[odd[0]] = role;
}

/// Takes two less usual marks that go together, if they are the only odd symbols.
void SymbolRoles::take_pair() {
  const Symbols odd = odd_symbols();
  if (has(Role::start) || has(Role::goal) || !in_.wanted.start || !in_.wanted.goal ||
      odd.size() != 2 || has_unmarked_gap(grid_))
    return;
  for (const auto& [start, goal] : {std::pair{odd[0], odd[1]}, {odd[1], odd[0]}}) {
    if (grid_.count(start) + grid_.count(goal) > 2 ||
        !is_listed(text(start) + text(goal), "OX PX PT PD @$ @X"))
      continue;
    roles_[start] = Role::start;
    roles_[goal] = Role::goal;
  }
}

Symbols SymbolRoles::odd_symbols() const {
  Symbols odd = with(Role::unknown);
  std::erase_if(odd, [this](Symbol symbol) { return !is_rare(symbol); });
  return odd;
}

bool SymbolRoles::is_rare(Symbol symbol) const {
  const bool is_binary =
      grid_.table().find("0") != no_symbol && grid_.table().find("1") != no_symbol;
  return grid_.count(symbol) <= 2 && look_of(text(symbol)) != Look::surely_open &&
         !is_listed(folded(text(symbol)), is_binary ? "0 1 █" : "█ true false") &&
         (text(symbol) != "#" || grid_.symbols().size() > 4);
}

}  // namespace maze::detail
