#include "formats/symbols/conventions.hpp"

#include <map>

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
  // English first, and then the commonest words of other languages.
  static const auto roles = [] {
    const std::array<std::pair<Role, std::string_view>, 6> lists{{
        {Role::wall,
         "wall walls obstacle obstacles blocked barrier barriers impassable block blocks solid "
         "pared paredes muro muros parede mur murs wand mauer muur ściana duvar стена 墙 墙壁 壁 "
         "벽"},
        {Role::open,
         "open path paths empty free floor passage passages corridor walkable passable walkway way "
         "road space ground camino libre pasillo caminho livre chemin vide weg frei cammino "
         "corridoio couloir libero "
         "pad droga yol путь проход 路 通路 길"},
        {Role::thing,
         "enemy enemies monster monsters ghost ghosts guard guards coin coins gem gems gold key "
         "keys "
         "item items bonus food apple apples fruit pellet pellets"},
        {Role::unclear,
         "fire lava water acid trap traps spikes bomb bombs door doors gate boulder box"},
        {Role::start,
         "start starts starting entrance enter entry partenza begin source src origin inicio "
         "início entrada "
         "départ "
         "début entrée eingang anfang inizio ingresso ingang старт вход 起点 入口 スタート 시작"},
        {Role::goal,
         "goal goals end ending exit exits finish target destination dest arrivo llegada meta fin "
         "fim saída "
         "arrivée "
         "sortie ziel ausgang ende uscita uitgang doel финиш выход 终点 出口 ゴール 도착"},
    }};
    std::map<std::string_view, Role, std::less<>> by_word;
    for (const auto& [role, list] : lists) {
      for (const std::string_view name : words_of(list)) by_word.emplace(name, role);
    }
    return by_word;
  }();
  // Chinese has no blank after "means" or "is".
  for (const std::string_view verb : {"表示", "代表", "是", "为"}) {
    if (word.starts_with(verb)) word.remove_prefix(verb.size());
  }
  const auto found = roles.find(folded(word));
  return found == roles.end() ? Role::unknown : found->second;
}

bool is_decoration(std::string_view word) {
  return is_listed(folded(word),
                   "mouse rat player robot agent you your hero cheese treasure home flag np new");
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

bool is_rare(const SymbolGrid& grid, Symbol symbol) {
  const bool is_binary = grid.find("0") && grid.find("1");
  return grid.count(symbol) <= 2 && look_of(grid.text(symbol)) != Look::surely_open &&
         !is_listed(folded(grid.text(symbol)), is_binary ? "0 1" : "true false");
}

Role usual_role(const SymbolGrid& grid, Symbol symbol) {
  const std::string text = folded(grid.text(symbol));
  if (!could_be_mark(grid, symbol)) return Role::unknown;
  // Several coloured squares are rather grass or lava.
  const bool is_single = grid.count(symbol) == 1;
  if (is_listed(text, "start 🐭 🐁 🟢") || (is_single && text == "🟩")) return Role::start;
  if (is_listed(text, "end goal exit 🧀 🏁 🎯") || (is_single && is_listed(text, "🟥 🔴")))
    return Role::goal;
  return role_of_letter(text);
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
