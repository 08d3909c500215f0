#pragma once

#include "formats/common/readers.hpp"
#include "formats/symbols/symbol_grid.hpp"

// The symbol of each tile, for a caller who has asked for it with `ReadContext::symbols`.
namespace maze::detail {

TileSymbols tile_symbols_of(const SymbolGrid& grid);

/// The letters of a tile file.
TileSymbols tile_letters_of(const Grid& grid);

/// Adds tiles whose symbols are one byte each.
void add_letters(TileSymbols& symbols, std::string_view letters);

/// Whether the caller opens a symbol that no tile file has, so that the file cannot be one.
bool opens_other_than_tiles(const std::vector<std::string>& opened);

/// The maze with the tiles of `ReadContext::opened` open, for formats whose symbols have fixed
/// roles.
Grid with_symbols_opened(const ReadContext& in, const Grid& grid);

/// Throws if symbols are opened in a maze that has none, and warns of each that no tile has.
void check_opened(const std::vector<std::string>& opened, const std::optional<TileSymbols>& symbols,
                  Report& report);

}  // namespace maze::detail
