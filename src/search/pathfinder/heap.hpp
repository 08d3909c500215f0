// The priority queue of the pathfinder's searches.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace maze::detail {

/// The room to reserve for a list that could need `most` entries. It costs nothing until it is
/// used, and spares all but the largest searches from growing.
constexpr std::size_t room_for(std::size_t most) { return std::min(most, std::size_t{1} << 18U); }

/// The open list of a search: a binary heap with the least `key` on top. Of entries with the same
/// key it prefers the newest, so that A* goes straight to the goal when many routes tie.
template <class Key>
class Heap {
 public:
  struct Entry {
    Key key;
    std::uint32_t item;
  };

  void reset(std::size_t room) {
    entries_.clear();
    entries_.reserve(room);
    ties_.clear();
    ties_.reserve(room);
    last_ = {};
  }
  [[nodiscard]] bool empty() const { return entries_.empty() && ties_.empty(); }

  /// A key below the last that was popped, as rounding may give, counts as equal to it.
  void push(Key key, std::uint32_t item) {
    if (key <= last_) return ties_.push_back(item);
    entries_.emplace_back();
    raise(entries_.size() - 1, {key, item});
  }

  Entry pop() {
    if (!ties_.empty()) {
      const std::uint32_t item = ties_.back();
      ties_.pop_back();
      return {last_, item};
    }
    // The hole sinks to the bottom without a branch to mispredict, and the last entry fills it.
    const Entry top = entries_.front();
    const std::size_t size = entries_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(entries_[child + 1].key < entries_[child].key);
      entries_[hole] = entries_[child];
      hole = child;
    }
    raise(hole, entries_.back());
    entries_.pop_back();
    last_ = top.key;
    return top;
  }

 private:
  void raise(std::size_t hole, Entry entry) {
    for (; hole > 0 && entry.key <= entries_[(hole - 1) / 2].key; hole = (hole - 1) / 2)
      entries_[hole] = entries_[(hole - 1) / 2];
    entries_[hole] = entry;
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> ties_;  // those at the last key, which need no place in the heap
  Key last_{};
};

}  // namespace maze::detail
