#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"

namespace maze::detail {

/// A row of bits that takes memory only for the pages in which a bit has been set.
class SparseBits {
 public:
  /// `count` clear bits.
  explicit SparseBits(std::size_t count) : page_of_(count / page_bits + 1) {}

  [[nodiscard]] bool operator[](std::size_t at) const {
    return (pages_[page_of_[at / page_bits]][at % page_bits / 64] & bit(at)) != 0;
  }
  /// Sets a bit, and tells whether it was clear.
  bool claim(std::size_t at) {
    if ((*this)[at]) return false;
    word(at) |= bit(at);
    return true;
  }
  void clear(std::size_t at) { word(at) &= ~bit(at); }

 private:
  static constexpr std::size_t page_bits = 2048;

  static Word bit(std::size_t at) { return Word{1} << (at % 64); }
  Word& word(std::size_t at) {
    std::uint32_t& page = page_of_[at / page_bits];
    if (page == 0) {
      page = static_cast<std::uint32_t>(pages_.size());
      pages_.emplace_back();
    }
    return pages_[page][at % page_bits / 64];
  }

  std::vector<std::uint32_t> page_of_;
  // The first stays clear, and stands for every page that has not been needed.
  std::vector<std::array<Word, page_bits / 64>> pages_ = decltype(pages_)(1);
};

}  // namespace maze::detail
