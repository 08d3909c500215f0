#include "formats/symbols/tile_symbols.hpp"

#include "maze/text.hpp"

namespace maze::detail {
namespace {

const std::vector<std::string>& tile_letters() {
  static const std::vector<std::string> letters{"W", "X", "S", "E"};
  return letters;
}

}  // namespace

TileSymbols tile_symbols_of(const SymbolGrid& grid) {
  TileSymbols symbols;
  std::vector<std::uint8_t> index_of_symbol(grid.table().size());
  for (const Symbol symbol : grid.symbols()) {
    index_of_symbol[symbol] = static_cast<std::uint8_t>(symbols.texts.size());
    symbols.texts.push_back(grid.table().text(symbol));
  }
  symbols.indices.resize(area(grid.size()));
  for (Place tile = 0; tile < symbols.indices.size(); ++tile)
    symbols.indices[tile] = index_of_symbol[grid.at(tile)];
  return symbols;
}

TileSymbols tile_letters_of(const Grid& grid) {
  TileSymbols symbols{tile_letters(), std::vector<std::uint8_t>(grid.place_count())};
  for (Place tile = 0; tile < grid.place_count(); ++tile)
    symbols.indices[tile] = grid.is_open(tile) ? 1 : 0;
  for (const Place start : grid.ends().starts) symbols.indices[start] = 2;
  for (const Place goal : grid.ends().goals) symbols.indices[goal] = 3;
  return symbols;
}

void add_letters(TileSymbols& symbols, std::string_view letters) {
  for (const char letter : letters) {
    const auto is_it = [letter](const std::string& text) { return text[0] == letter; };
    const auto index = std::ranges::find_if(symbols.texts, is_it) - symbols.texts.begin();
    if (index == std::ssize(symbols.texts)) symbols.texts.emplace_back(1, letter);
    symbols.indices.push_back(static_cast<std::uint8_t>(index));
  }
}

bool opens_other_than_tiles(const std::vector<std::string>& opened) {
  return std::ranges::any_of(opened, [](const std::string& text) {
    return std::ranges::count(tile_letters(), text) == 0;
  });
}

Grid with_symbols_opened(const ReadContext& in, const Grid& grid) {
  if (in.opened.empty()) return grid;
  const TileSymbols& symbols = *in.symbols;
  std::array<bool, 256> is_opened{};
  for (const std::string& text : in.opened) {
    if (const auto index = symbols.find(text)) is_opened[*index] = true;
  }
  std::vector<Word> open(grid.words().begin(), grid.words().end());
  for (Place tile = 0; tile < grid.place_count(); ++tile)
    open[tile / 64] |= Word{is_opened[symbols.indices[tile]]} << tile % 64;
  return {grid.size(), std::move(open), grid.ends()};
}

void check_opened(const std::vector<std::string>& opened, const std::optional<TileSymbols>& symbols,
                  Report& report) {
  if (opened.empty()) return;
  if (!symbols)
    report.fail({}, concat("this maze is no grid of symbols, so it has no ", quote(opened[0])),
                "a maze of tiles has symbols once it is converted to a tile file");
  std::vector<std::string> known;
  for (const std::string& text : symbols->texts) {
    if (known.size() <= 12) known.push_back(known.size() < 12 ? quote(text) : "others");
  }
  for (const std::string& text : opened) {
    if (!symbols->find(text))
      report.warn({}, "unused-symbol", concat("no tile is ", quote(text)),
                  "the symbols are " + listed(known));
  }
}

}  // namespace maze::detail
