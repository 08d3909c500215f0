#include "formats/symbols/given_roles.hpp"

#include "formats/common/fields.hpp"
#include "formats/symbols/spacing.hpp"
#include "maze/text.hpp"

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
  if (fields.size() == 1 && text.find(',') != std::string_view::npos)
    take(",");  // it parts nothing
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

void take_named(const ReadContext& in, const SymbolGrid& grid, Role role, const std::string& names,
                const std::string& option, std::vector<Role>& roles) {
  if (names.empty() || (role == Role::wall && names == no_walls && !grid.find(names))) return;
  const Symbols symbols = symbols_named(grid, names);
  if (symbols.empty()) {
    in.report.fail(
        {}, concat("the legend's ", option, ' ', quote(names), " is not among ", census(grid)),
        {"name one of them", {option}});
  }
  for (const Symbol symbol : symbols) {
    if (roles[symbol] != Role::unknown && roles[symbol] != role)
      in.report.fail({}, concat("the legend gives ", quote(grid.text(symbol)), " two meanings"));
    roles[symbol] = role;
  }
}

/// A usual mark that has a cost stays a mark, unless it is common or another letter can be that
/// end.
void take_opened(const ReadContext& in, const SymbolGrid& grid, GivenRoles& given) {
  for (const std::string& name : in.opened) {
    const auto symbol = grid.find(name);
    if (!symbol || given.of[*symbol] >= Role::start) continue;
    if (given.by_caller[*symbol] == Role::wall)
      in.report.fail({}, concat(quote(name), " cannot be both a wall and open"));
    const Role mark = usual_role(grid, *symbol);
    const auto could_be_it = [&](Symbol other) {
      return given.of[other] == Role::unknown && usual_role(grid, other) == mark;
    };
    const bool is_mark = mark != Role::unknown && is_rare(grid, *symbol) && !given.has(mark) &&
                         std::ranges::count_if(grid.symbols(), could_be_it) == 1;
    given.of[*symbol] = is_mark ? mark : Role::thing;
    if (!is_mark) given.opened.push_back(*symbol);
  }
}

/// Pac-Man's layouts are a format of their own. Ghosts and capsules block nothing, and food is the
/// goal only if there is one piece.
void take_pacman(const SymbolGrid& grid, GivenRoles& given) {
  const auto belongs = [&grid](Symbol symbol) {
    return symbol == blank_symbol || is_listed(grid.text(symbol), "% P . o G 1 2 3 4");
  };
  if (!grid.find("%") || !grid.find("P") || !std::ranges::all_of(grid.symbols(), belongs)) return;
  const auto take = [&given](std::optional<Symbol> symbol, Role role) {
    if (given.of[*symbol] == Role::unknown && !given.has(role)) given.of[*symbol] = role;
  };
  take(grid.find("%"), Role::wall);
  take(grid.find("P"), Role::start);
  const auto goal = grid.find(".") ? grid.find(".") : grid.find("G");
  if (goal && grid.count(*goal) == 1) take(goal, Role::goal);
  std::ranges::replace(given.of, Role::unknown, Role::open);
}

}  // namespace

GivenRoles::GivenRoles(const ReadContext& in, const SymbolGrid& grid, const Remarks& remarks)
    : by_caller(grid.table().size()) {
  take_named(in, grid, Role::wall, in.legend.wall, "wall", by_caller);
  take_named(in, grid, Role::start, in.legend.start, "start", by_caller);
  take_named(in, grid, Role::goal, in.legend.goal, "goal", by_caller);
  of = by_caller;
  const std::vector<Role> stated = remarks.roles(grid);
  for (const Symbol symbol : grid.symbols()) {
    const Role role = stated[symbol];
    if (of[symbol] != Role::unknown || role == Role::unknown) continue;
    const bool is_overruled =
        role == Role::wall ? !in.legend.wall.empty() : std::ranges::count(by_caller, role) > 0;
    of[symbol] = is_overruled ? Role::open : role;
    has_legend = has_legend || (!is_overruled && role != Role::unclear);
  }
  take_opened(in, grid, *this);
  take_pacman(grid, *this);
}

}  // namespace maze::detail
