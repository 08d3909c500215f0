#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace maze {

/// The SplitMix64 generator, with its own ways to draw from it. Maze IDs and saved bots depend on
/// every number that it gives, so it must never change; the standard distributions and
/// `std::shuffle` would differ between libraries.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}
  /// One of many independent streams of a seed.
  constexpr Random(std::uint64_t seed, std::uint64_t stream)
      : state_(Random(Random(seed).next() + stream).next()) {}

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  /// A number from 0 to `bound - 1`, where `bound` is below 2^32. The bias is under 2^-32.
  constexpr std::uint32_t below(std::size_t bound) {
    const std::uint64_t bits = next();
    const std::uint64_t low = ((bits & 0xFFFFFFFFU) * bound) >> 32U;
    return static_cast<std::uint32_t>(((bits >> 32U) * bound + low) >> 32U);
  }

  template <class Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace maze
