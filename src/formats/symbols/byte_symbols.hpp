#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/symbols/symbol_grid.hpp"

namespace maze::detail {

/// The symbols that are spelt with one byte, for looking up whole rows at a time.
class ByteSymbols {
 public:
  ByteSymbols() { by_byte_.fill(no_symbol); }

  void add(char byte, Symbol symbol);
  /// The symbol of a byte, or `no_symbol`.
  [[nodiscard]] Symbol of(char byte) const { return by_byte_[static_cast<unsigned char>(byte)]; }

  /// Fills `row` with the symbols of a text that has a byte for each, and perhaps a separator
  /// between them. Tells whether every separator was in its place.
  [[nodiscard]] bool look_up(std::string_view text, std::optional<char> separator,
                             std::span<Symbol> row) const;

 private:
  /// A byte and the complement of its symbol, each sixteen times over.
  struct Repeated {
    std::array<char, 16> byte;
    std::array<char, 16> complement;
  };

  /// Does the first part of `look_up` sixteen bytes at a time, and tells how far it came.
  [[nodiscard]] std::size_t look_up_quickly(std::string_view text, std::optional<char> separator,
                                            std::span<Symbol> row) const;

  std::array<Symbol, 256> by_byte_{};
  std::vector<Repeated> repeated_;
};

}  // namespace maze::detail
