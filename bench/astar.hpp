#pragma once

#include <algorithm>
#include <cstdint>
#include <numbers>
#include <optional>
#include <vector>

#include "maze/place.hpp"

namespace maze::bench {

/// The baseline for eight ways: a textbook A* on a padded byte array, with a binary heap, ties to
/// the tile that has come farther, and a query's number in place of clearing.
class PlainAStar {
 public:
  PlainAStar(Size size, auto&& is_open)
      : stride_(size.width + 2),
        open_(static_cast<std::size_t>(stride_) * static_cast<std::size_t>(size.height + 2)),
        costs_(open_.size()),
        queries_(open_.size()) {
    for (int row = 0; row < size.height; ++row) {
      for (int column = 0; column < size.width; ++column)
        open_.begin()[padded({row, column})] = is_open(Position{row, column}) ? 1 : 0;
    }
  }

  std::optional<double> cost(Position from, Position to) {
    const auto open = open_.begin();
    ++query_;
    goal_ = to;
    heap_.clear();
    if (open[padded(from)] != 0) reach(padded(from), 0);
    while (!heap_.empty()) {
      std::pop_heap(heap_.begin(), heap_.end());
      const auto [total, so_far, tile] = heap_.back();
      heap_.pop_back();
      if (tile == padded(to)) return so_far;
      if (so_far > costs_.begin()[tile]) continue;
      for (const int step : {-stride_, 1, stride_, -1}) {
        if (open[tile + step] != 0) reach(tile + step, so_far + 1);
      }
      for (const int down : {-stride_, stride_}) {
        for (const int across : {-1, 1}) {
          if (open[tile + down] != 0 && open[tile + across] != 0 && open[tile + down + across] != 0)
            reach(tile + down + across, so_far + std::numbers::sqrt2);
        }
      }
    }
    return std::nullopt;
  }

 private:
  struct Entry {
    double total;
    double so_far;
    int tile;

    bool operator<(const Entry& other) const {
      return total != other.total ? total > other.total : so_far < other.so_far;
    }
  };

  [[nodiscard]] int padded(Position at) const { return (at.row + 1) * stride_ + at.column + 1; }

  void reach(int tile, double so_far) {
    const auto at = static_cast<std::size_t>(tile);
    if (queries_[at] == query_ && costs_[at] < so_far + 1e-9) return;
    queries_[at] = query_;
    costs_[at] = so_far;
    const int down = std::abs(tile / stride_ - 1 - goal_.row);
    const int across = std::abs(tile % stride_ - 1 - goal_.column);
    const double rest = std::max(down, across) + (std::numbers::sqrt2 - 1) * std::min(down, across);
    heap_.push_back({so_far + rest, so_far, tile});
    std::push_heap(heap_.begin(), heap_.end());
  }

  int stride_;
  std::vector<std::uint8_t> open_;
  std::vector<double> costs_;
  std::vector<int> queries_;
  std::vector<Entry> heap_;
  int query_ = 0;
  Position goal_;
};

}  // namespace maze::bench
