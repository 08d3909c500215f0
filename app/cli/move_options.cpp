#include "cli/move_options.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>

namespace maze::cli {

using detail::quote;

std::vector<Option> MoveOptions::with_options(std::vector<Option> own) {
  own.push_back(flag("--diagonal", "Also move diagonally, but never across a corner", diagonal_));
  own.push_back({.name = "--cost",
                 .value = "SYMBOL=N",
                 .help = "This symbol is open, and costs N to enter, not 1; it may be repeated",
                 .take = [this](const std::string& given) { take_cost(given); },
                 .repeatable = true});
  return own;
}

void MoveOptions::take_cost(const std::string& given) {
  const std::size_t equals = given.rfind('=');
  if (equals == 0 || equals == std::string::npos)
    throw Error(quote(given) + " is not a symbol with its cost", "write it like W=3 or '~=2.5'");
  const std::string_view symbol = detail::trimmed(std::string_view(given).substr(0, equals));
  const std::string_view number = detail::trimmed(std::string_view(given).substr(equals + 1));
  const double cost = detail::parse_number<double>(number).value_or(0);
  if (!std::isnormal(cost) || cost < 0 || cost > Pathfinder::most_cost)
    throw Error(fmt::format("the cost {} is not a number above 0 and at most {}", quote(number),
                            Pathfinder::most_cost));
  if (symbol.find('=', 1) != std::string_view::npos)
    throw Error(quote(given) + " holds more than one cost", "give --cost once for each symbol");
  costs_.emplace_back(symbol.empty() ? " " : symbol, cost);
}

Document MoveOptions::open(const MazeInput& input, const std::string& maze,
                           MazeInput::Need need) const {
  std::vector<std::string> symbols;
  symbols.reserve(costs_.size());
  for (const auto& [symbol, cost] : costs_) symbols.push_back(symbol);
  return input.open(maze, need, std::move(symbols));
}

Pathfinder MoveOptions::pathfinder(const Document& document) const {
  const Grid* grid = document.layout.grid();
  if (grid == nullptr) {
    const bool is_shape = document.layout.shape() != nullptr;
    throw Error(
        fmt::format("{} is for a maze of tiles, and this one is {}",
                    diagonal_ ? "--diagonal" : "--distances", is_shape ? "a shape" : "of rooms"),
        is_shape ? "" : "maze convert --as tiles may make tiles of it");
  }
  const Ways ways = diagonal_ ? Ways::eight : Ways::four;
  if (!document.symbols) return Pathfinder(*grid, ways);
  const TileSymbols& symbols = *document.symbols;
  std::vector<std::optional<double>> by_symbol(symbols.texts.size());
  for (const auto& [symbol, cost] : costs_) {
    const auto index = symbols.find(symbol);
    if (!index) continue;
    if (by_symbol[*index].value_or(cost) != cost)
      throw Error("--cost gives " + quote(symbol) + " two costs");
    by_symbol[*index] = cost;
  }
  const auto cost_of = [&](Position at) -> std::optional<double> {
    if (!grid->is_open(at)) return std::nullopt;
    return by_symbol[symbols.indices[grid->place(at)]].value_or(1);
  };
  return {grid->size(), cost_of, ways};
}

std::string MoveOptions::spell(const Layout& layout, const Route& route) const {
  if (!diagonal_) return layout.spell(route);
  std::string words;
  for (const Direction move : route) words.append(words.empty() ? "" : " ") += letters_of(move);
  return words;
}

void append_cost(std::string& text, double cost) {
  const int decimals =
      cost == 0 || cost >= 1 ? 4 : 4 - static_cast<int>(std::floor(std::log10(cost)));
  std::array<char, 400> digits;  // the longest cost has 308 digits, or 328 decimals
  text.append(
      digits.data(),
      std::to_chars(digits.data(), &digits.back(), cost, std::chars_format::fixed, decimals).ptr);
}

}  // namespace maze::cli
