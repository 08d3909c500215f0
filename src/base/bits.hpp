#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace maze::detail {

using Word = std::uint64_t;

/// A word with its lowest `count` bits set.
constexpr Word low_bits(std::size_t count) {
  return count >= 64 ? ~Word{0} : (Word{1} << count) - 1;
}

/// The 64 bits from bit `at` on. The word after the one that holds `at` must exist.
inline Word bits_at(std::span<const Word> words, std::size_t at) {
  const std::size_t shift = at % 64;
  return (words[at / 64] >> shift) | ((words[at / 64 + 1] << 1U) << (63 - shift));
}

/// A growing row of bits: bit `n` is bit `n % 64` of word `n / 64`.
class Bits {
 public:
  Bits() = default;
  /// `count` clear bits.
  explicit Bits(std::size_t count) { grow_to(count); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool operator[](std::size_t at) const {
    return ((words_[at / 64] >> (at % 64)) & 1U) != 0;
  }
  [[nodiscard]] std::span<const Word> words() const { return words_; }

  void set(std::size_t at) { words_[at / 64] |= Word{1} << (at % 64); }
  void clear(std::size_t at) { words_[at / 64] &= ~(Word{1} << (at % 64)); }
  /// Sets a bit, and tells whether it was clear.
  bool claim(std::size_t at) {
    const bool was_clear = !(*this)[at];
    set(at);
    return was_clear;
  }

  void grow_to(std::size_t count) {
    size_ = count;
    if (words_.size() < count / 64 + 2) words_.resize(count / 64 + 2);
  }
  /// Appends `count` bits, at most 64. The higher bits of `bits` must be clear.
  void append(Word bits, std::size_t count) {
    const std::size_t at = size_;
    size_ += count;
    if (words_.size() < size_ / 64 + 2) words_.push_back(0);
    words_[at / 64] |= bits << (at % 64);
    words_[at / 64 + 1] |= (bits >> 1U) >> (63 - at % 64);
  }
  void push_back(bool bit) { append(bit ? 1 : 0, 1); }
  /// Appends `count` bits of `source`, from its bit `from` on.
  void append(std::span<const Word> source, std::size_t from, std::size_t count) {
    const std::size_t shift = size_ % 64;
    const std::size_t first = size_ / 64;
    grow_to(size_ + count / 64 * 64);
    Word* word = &words_[first];
    Word carry = *word;
    for (; count >= 64; count -= 64, from += 64) {
      const Word bits = bits_at(source, from);
      *word++ = carry | bits << shift;
      carry = (bits >> 1U) >> (63 - shift);
    }
    *word = carry;
    if (count > 0) append(bits_at(source, from) & low_bits(count), count);
  }

  std::vector<Word> take() && { return std::move(words_); }

 private:
  std::vector<Word> words_ = std::vector<Word>(2);  // always ends in a spare word
  std::size_t size_ = 0;
};

}  // namespace maze::detail
