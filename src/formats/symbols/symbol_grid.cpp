#include "formats/symbols/symbol_grid.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <numeric>

#include "maze/document.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

/// One spelling for the ways to write a symbol: an emoji with or without the selector of its
/// style, and a whole number with or without decimals, as in `1.0` or `1.000e+00`.
std::string plain_symbol(std::string_view text) {
  if (text.empty()) return " ";
  if (text.size() == 1) return std::string(text);
  if (text.find_first_of(".eE") != std::string_view::npos) {
    const double number = parse_decimal(text).value_or(1e6);
    if (std::abs(number) < 1e6) {
      if (number == static_cast<int>(number)) return std::to_string(static_cast<int>(number));
      if (text.find_first_of("eE") == std::string_view::npos)
        return std::string(text.substr(0, text.find_last_not_of('0') + 1));
    }
  }
  std::string plain(text);
  for (const std::string_view selector : {"\uFE0E", "\uFE0F"}) {
    for (std::size_t at = 0; (at = plain.find(selector, 1)) != std::string::npos;)
      plain.erase(at, selector.size());
  }
  return plain;
}

/// Bit `plane` of each of 64 symbols.
Word plane_of(const Symbol* symbols, std::size_t plane) {
  Word bits = 0;
#ifdef __SSE2__
  // Shifted to the top of their bytes, sixteen bits are gathered at once.
  const __m128i shift = _mm_cvtsi32_si128(static_cast<int>(7 - plane));
  for (std::size_t at = 0; at < 64; at += 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(symbols + at));
    bits |= static_cast<Word>(_mm_movemask_epi8(_mm_sll_epi16(bytes, shift))) << at;
  }
#else
  for (std::size_t at = 0; at < 64; ++at) bits |= (Word{symbols[at]} >> plane & 1U) << at;
#endif
  return bits;
}

}  // namespace

Spot SymbolTable::spot(Symbol symbol) const {
  const Entry& found = entries_[symbol];
  return found.line ? Spot{{*found.line, found.line_number}, found.offset} : Spot{};
}

Symbol SymbolTable::find(std::string_view text) const {
  auto found = std::ranges::find(entries_, text, &Entry::text);
  if (found == entries_.end())
    found = std::ranges::find(entries_, plain_symbol(text), &Entry::text);
  return found == entries_.end() ? no_symbol : static_cast<Symbol>(found - entries_.begin());
}

Symbol SymbolTable::add(std::string_view text, const Spot& spot) {
  if (entries_.size() == no_symbol) return no_symbol;
  entries_.push_back(entry(plain_symbol(text), spot));
  return static_cast<Symbol>(entries_.size() - 1);
}

SymbolTable::Entry SymbolTable::entry(std::string text, const Spot& spot) const {
  const Entry& last = entries_.back();  // a long line is kept only once
  return {std::move(text),
          last.line && last.line_number == spot.line.number
              ? last.line
              : std::make_shared<const std::string>(spot.line.text),
          spot.line.number, spot.offset};
}

void SymbolGrid::for_each_word(Symbol symbol, auto&& visit) const {
  const std::size_t words = area(size_) / 64 + 1;
  constexpr std::size_t batch = 512;  // words; they stay in the cache from plane to plane
  for (std::size_t first = 0; first < words; first += batch) {
    const std::size_t count = std::min(batch, words - first);
    std::array<Word, batch> differing{};
    for (std::size_t plane = 0; plane < planes_->size(); ++plane) {
      const Word wanted = (symbol >> plane & 1) != 0 ? ~Word{0} : 0;
      // Two at a time make one instruction, and a plane ends in a spare word.
      const auto bits = (*planes_)[plane].words().subspan(first, count + 1);
      for (std::size_t i = 0; i < count; i += 2) {
        differing[i] |= bits[i] ^ wanted;
        differing[i + 1] |= bits[i + 1] ^ wanted;
      }
    }
    if (first + count == words) differing[count - 1] |= ~low_bits(area(size_) % 64);
    for (std::size_t i = 0; i < count; ++i) visit(first + i, ~differing[i]);
  }
}

SymbolGrid::SymbolGrid(Size size, std::shared_ptr<const std::vector<Bits>> planes,
                       SymbolTable table)
    : size_(size), planes_(std::move(planes)), table_(std::move(table)), counts_(table_.size()) {
  for (std::size_t index = 1; index < table_.size(); ++index) {
    const auto symbol = static_cast<Symbol>(index);
    std::size_t count = 0;
    for_each_word(symbol, [&count](std::size_t /*word*/, Word tiles) {
      if (tiles != 0) count += static_cast<std::size_t>(std::popcount(tiles));
    });
    counts_[symbol] = count;
  }
  counts_[blank_symbol] = area(size_) - std::reduce(counts_.begin(), counts_.end());
}

Symbol SymbolGrid::at(Place tile) const {
  unsigned symbol = 0;
  for (std::size_t plane = 0; plane < planes_->size(); ++plane)
    symbol |= (*planes_)[plane][tile] ? 1U << plane : 0;
  return static_cast<Symbol>(symbol);
}

std::vector<Symbol> SymbolGrid::symbols() const {
  std::vector<Symbol> symbols(table_.size());
  std::iota(symbols.begin(), symbols.end(), Symbol{0});
  std::erase_if(symbols, [this](Symbol symbol) { return count(symbol) == 0; });
  std::ranges::stable_sort(symbols, std::greater{}, [this](Symbol one) { return count(one); });
  return symbols;
}

std::vector<Place> SymbolGrid::places_of(std::span<const Symbol> symbols) const {
  std::vector<Place> places;
  for (const Symbol symbol : symbols) {
    for_each_word(symbol, [&places](std::size_t word, Word tiles) {
      for (; tiles != 0; tiles &= tiles - 1)
        places.push_back(static_cast<Place>(64 * word) +
                         static_cast<Place>(std::countr_zero(tiles)));
    });
  }
  return places;
}

Grid SymbolGrid::with_walls(std::span<const Symbol> walls) const {
  std::vector<Word> open(area(size_) / 64 + 2, ~Word{0});
  for (const Symbol wall : walls)
    for_each_word(wall, [&open](std::size_t word, Word tiles) { open[word] &= ~tiles; });
  return {size_, std::move(open)};
}

std::string census(const SymbolGrid& grid) {
  std::vector<std::string> counts;
  for (const Symbol symbol : grid.symbols())
    counts.push_back(
        concat(quote(grid.table().text(symbol)), " (", grouped(grid.count(symbol)), ')'));
  if (counts.size() > 12) {
    counts[11] = concat(counts.size() - 11, " others");
    counts.resize(12);
  }
  return listed(counts);
}

void SymbolRows::add(std::span<const Symbol> row, std::size_t symbols) {
  while (std::size_t{1} << planes_->size() < symbols) planes_->emplace_back(tiles_);
  const std::size_t whole = row.size() / 64 * 64;
  std::array<Symbol, 64> rest{};
  std::ranges::copy(row.subspan(whole), rest.begin());
  row_bits_.resize(whole / 64 + 2);
  for (std::size_t plane = 0; plane < planes_->size(); ++plane) {
    for (std::size_t at = 0; at < whole; at += 64) row_bits_[at / 64] = plane_of(&row[at], plane);
    row_bits_[whole / 64] = plane_of(rest.data(), plane);
    (*planes_)[plane].append(row_bits_, 0, row.size());
  }

  const auto is_shown = [](Symbol symbol) { return symbol != blank_symbol; };
  if (const auto first = std::ranges::find_if(row, is_shown); first != row.end()) {
    const auto last = std::find_if(row.rbegin(), row.rend(), is_shown).base() - 1;
    shown_.include({size_.height, static_cast<int>(first - row.begin())});
    shown_.include({size_.height, static_cast<int>(last - row.begin())});
  }
  if (runs_.empty() || runs_.back().length != row.size()) runs_.push_back({row.size(), 0});
  ++runs_.back().rows;
  tiles_ += row.size();
  size_ = {std::max(size_.width, static_cast<int>(row.size())), size_.height + 1};
}

SymbolGrid SymbolRows::padded(const Bounds& kept, const SymbolTable& table) const {
  const auto left = static_cast<std::size_t>(kept.least.column);
  const auto width = static_cast<std::size_t>(kept.size().width);
  if (runs_.size() == 1 && kept.size() == size_) return {size_, planes_, table};
  std::vector<Bits> planes;
  for (const Bits& ragged : *planes_) {
    Bits& plane = planes.emplace_back();
    std::size_t from = 0;
    int row = 0;
    for (const Run& run : runs_) {
      const std::size_t written = std::min(width, run.length - std::min(left, run.length));
      for (std::size_t i = 0; i < run.rows; ++i, ++row, from += run.length) {
        if (row < kept.least.row || row > kept.most.row) continue;
        plane.append(ragged.words(), from + left, written);
        plane.grow_to(plane.size() + width - written);
      }
    }
  }
  return {kept.size(), std::make_shared<const std::vector<Bits>>(std::move(planes)), table};
}

}  // namespace maze::detail

std::optional<std::uint8_t> maze::TileSymbols::find(std::string_view symbol) const {
  const auto found = std::ranges::find(texts, detail::plain_symbol(symbol));
  if (found == texts.end()) return std::nullopt;
  return static_cast<std::uint8_t>(found - texts.begin());
}
