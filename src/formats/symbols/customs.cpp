#include "formats/symbols/customs.hpp"

#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

bool is_letter_of(std::string_view symbol, std::string_view letters) {
  return symbol.size() == 1 && letters.find(symbol[0]) != std::string_view::npos;
}

}  // namespace

bool is_listed(std::string_view word, std::string_view list) {
  return std::ranges::count(words_of(list), word) > 0;
}

Role role_named(std::string_view word) {
  if (word.size() < 3) return Role::unknown;
  const std::string name = folded(word);
  if (is_listed(name, "wall walls obstacle obstacles blocked barrier barriers impassable"))
    return Role::wall;
  if (is_listed(name,
                "open path paths empty free floor passage passages corridor walkable passable"))
    return Role::open;
  if (is_listed(name,
                "enemy enemies monster monsters ghost ghosts guard guards coin coins gem gems gold "
                "key keys item items bonus food apple apples fruit pellet pellets"))
    return Role::thing;
  if (is_listed(name,
                "fire lava water acid trap traps spikes bomb bombs door doors gate boulder box"))
    return Role::hazard;
  if (is_listed(name, "start starts starting entrance entry begin source src origin"))
    return Role::start;
  if (is_listed(name, "goal goals end ending exit exits finish target destination dest"))
    return Role::goal;
  return Role::unknown;
}

Look look_of(std::string_view symbol) {
  constexpr std::array<std::pair<Look, std::string_view>, 4> lists{{
      {Look::surely_wall, "# █ ▓ ▉ % w wall 🧱"},
      {Look::often_wall, "1 x * @ + = | h t true ▒ ■ ◼ ⬛ 🟫 🌲 🌳 🌵 🪨 ＃ 墙"},
      {Look::often_open, "0 o - _ false path open floor empty ░ □ ◻ ⬜"},
      {Look::surely_open, ". ·"},
  }};
  if (symbol == " ") return Look::surely_open;
  const std::string lower = folded(symbol);
  for (const auto& [look, list] : lists) {
    if (is_listed(lower, list)) return look;
  }
  return Look::neither;
}

Role role_of_letter(std::string_view symbol) {
  if (is_letter_of(symbol, "SAsa")) return Role::start;
  return is_letter_of(symbol, "EBGFebgf") ? Role::goal : Role::unknown;
}

bool is_block(std::string_view symbol) { return symbol == "#" || symbol == "█" || symbol == "."; }

bool could_be_mark(const SymbolGrid& grid, Symbol symbol) {
  const std::size_t share = is_letter_of(grid.table().text(symbol), "SEse") ? 3 : 8;
  return grid.count(symbol) <= std::max<std::size_t>(4, area(grid.size()) / share);
}

Role usual_role(const SymbolGrid& grid, Symbol symbol) {
  const std::string text = folded(grid.table().text(symbol));
  if (!could_be_mark(grid, symbol)) return Role::unknown;
  if (is_listed(text, "start 🐭 🐁 🟢")) return Role::start;
  return is_listed(text, "end goal exit 🧀 🏁 🎯") ? Role::goal : role_of_letter(text);
}

bool shows_paths(const SymbolGrid& grid) {
  std::vector<Symbol> ground = grid.symbols();
  std::erase_if(ground, [&grid](Symbol symbol) {
    return symbol == blank_symbol || usual_role(grid, symbol) != Role::unknown ||
           (grid.count(symbol) == 1 && look_of(grid.table().text(symbol)) == Look::neither);
  });
  return ground.size() > 1 || (ground.size() == 1 && grid.table().text(ground[0]) == ".");
}

bool is_plain_blocks(const SymbolGrid& grid) {
  return std::ranges::all_of(grid.symbols(), [&grid](Symbol symbol) {
    const std::string& text = grid.table().text(symbol);
    return symbol == blank_symbol || is_block(text) ||
           (text.size() == 1 && usual_role(grid, symbol) != Role::unknown);
  });
}

}  // namespace maze::detail
