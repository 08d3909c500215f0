#include "formats/symbols/byte_symbols.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace maze::detail {

void ByteSymbols::add(char byte, Symbol symbol) {
  if (of(byte) != no_symbol) return;
  by_byte_[static_cast<unsigned char>(byte)] = symbol;
  Repeated& entry = repeated_.emplace_back();
  entry.byte.fill(byte);
  entry.complement.fill(static_cast<char>(~symbol));
}

bool ByteSymbols::look_up(std::string_view text, std::optional<char> separator,
                          std::span<Symbol> row) const {
  const std::size_t step = separator ? 2 : 1;
  for (std::size_t at = look_up_quickly(text, separator, row); at < row.size(); ++at) {
    if (separator && at + 1 < row.size() && text[2 * at + 1] != *separator) return false;
    row[at] = of(text[step * at]);
  }
  return true;
}

std::size_t ByteSymbols::look_up_quickly([[maybe_unused]] std::string_view text,
                                         [[maybe_unused]] std::optional<char> separator,
                                         [[maybe_unused]] std::span<Symbol> row) const {
  std::size_t at = 0;
#ifdef __SSE2__
  const std::span known(repeated_);
  if (known.size() > 12) return 0;  // the table is quicker then
  const auto load = [](const char* bytes) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
  };
  const __m128i separators = _mm_set1_epi8(separator.value_or(' '));
  const __m128i even = _mm_set1_epi16(0xFF);
  for (; at + 16 < row.size(); at += 16) {
    __m128i bytes = load(text.data() + (separator ? 2 * at : at));
    if (separator) {
      const __m128i more = load(text.data() + 2 * at + 16);
      const __m128i odd = _mm_packus_epi16(_mm_srli_epi16(bytes, 8), _mm_srli_epi16(more, 8));
      if (_mm_movemask_epi8(_mm_cmpeq_epi8(odd, separators)) != 0xFFFF) break;
      bytes = _mm_packus_epi16(bytes & even, more & even);
    }
    __m128i symbols = _mm_set1_epi8(static_cast<char>(no_symbol));
    for (const Repeated& entry : known)
      symbols ^= _mm_cmpeq_epi8(bytes, load(entry.byte.data())) & load(entry.complement.data());
    _mm_storeu_si128(reinterpret_cast<__m128i*>(&row[at]), symbols);
  }
#endif
  return at;
}

}  // namespace maze::detail
