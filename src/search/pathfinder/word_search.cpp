// A* that floods a word of tiles at a time, and traces its route back.
#include "search/pathfinder/word_search.hpp"

#include <utility>

#include "maze/geometry.hpp"
#include "platform/memory/large_vector.hpp"

namespace maze::detail {

void WordSearch::reset(std::size_t words) {
  for (List* list : {&seen_, &waiting_.front(), &waiting_.back()}) {
    for (const std::uint32_t word : std::span(list->entries.get(), list->size)) states_[word] = {};
    list->size = 0;
    if (states_.size() < words)
      list->entries = std::make_unique_for_overwrite<std::uint32_t[]>(words);
  }
  if (states_.size() < words) states_ = large_vector<State>(words);
}

/// One round, which tells whether it reached the goal.
bool WordSearch::flood(const BitRows& open) {
  const Word* const tiles = open.words().data();
  State* const states = states_.data();
  const auto stride = static_cast<std::uint32_t>(open.stride());
  const auto goal = static_cast<std::uint32_t>(open.bit_of(to_) / 64);
  const std::uint32_t goal_column = (goal - 1) % stride;
  const Word goal_bit = Word{1} << (to_.column % 64);
  const std::size_t now = round_ % 2;
  const std::size_t later = 1 - now;
  const Word odd = now == 1 ? ~Word{0} : 0;
  const auto offer = [&](std::uint32_t word, Word bits, std::size_t when) {
    State& state = states[word];
    bits &= tiles[word] & ~state.seen;
    waiting_[when].push_if((state.waiting[when] == 0) & (bits != 0), word);
    state.waiting[when] |= bits;
  };

  for (List& list = waiting_[now]; list.size > 0;) {
    const std::uint32_t word = list.entries[--list.size];
    State& state = states[word];
    const Word free = tiles[word] & ~state.seen;
    const Word seeds = std::exchange(state.waiting[now], 0) & free;
    if (seeds == 0) continue;
    ++work_;
    const std::uint32_t column = (word - 1) % stride;
    Word filled = 0;
    if (column == goal_column) {
      const Word left = goal_bit | (goal_bit - 1);
      const Word right = ~(goal_bit - 1);
      filled = filled_up(seeds & left, free & left) | filled_down(seeds & right, free & right);
    } else {
      filled = column < goal_column ? filled_up(seeds, free) : filled_down(seeds, free);
    }
    seen_.push_if(state.seen == 0, word);
    state.seen |= filled;
    state.odd |= filled & odd;
    if (word == goal && (filled & goal_bit) != 0) return true;
    offer(word, filled << 1U | filled >> 1U, later);
    if (filled >> 63U != 0) offer(word + 1, 1, column < goal_column ? now : later);
    if ((filled & 1U) != 0) offer(word - 1, Word{1} << 63U, column > goal_column ? now : later);
    offer(word - stride, filled, word - column > goal - goal_column ? now : later);
    offer(word + stride, filled, word - column < goal - goal_column ? now : later);
  }
  return false;
}

WordSearch::Result WordSearch::search(const BitRows& open, Position from, Position to,
                                      Budget budget) {
  reset(open.words().size());
  from_ = from;
  to_ = to;
  const std::size_t first = open.bit_of(from);
  states_[first / 64].waiting[0] = Word{1} << (first % 64);
  waiting_[0].push_if(true, first / 64);
  const std::size_t before = work_;
  for (round_ = 0; waiting_[round_ % 2].size > 0; ++round_) {
    if (round_ > budget.rounds || work_ - before > budget.words) return Result::gave_up;
    if (flood(open)) return Result::found;
  }
  return Result::no_route;
}

std::size_t WordSearch::moves() const {
  return static_cast<std::size_t>(manhattan(from_, to_)) + 2 * round_;
}

void WordSearch::trace(const BitRows& open, std::vector<Position>& tiles) const {
  tiles.resize(moves() + 1);
  Position at = to_;
  std::size_t round = round_;
  std::size_t way = 0;  // kept for as long as it serves, which makes few turns
  for (std::size_t move = moves(); move > 0; way = (way + 1) % 4) {
    for (; move > 0; --move) {
      const Position before = at + directions[way];
      const std::size_t its_round = round - (manhattan(before, to_) < manhattan(at, to_) ? 1 : 0);
      const std::size_t bit = open.bit_of(before);
      const State& state = states_[bit / 64];
      const Word in_round = state.seen & (its_round % 2 == 1 ? state.odd : ~state.odd);
      if ((in_round >> (bit % 64) & 1U) == 0) break;
      tiles[move] = std::exchange(at, before);
      round = its_round;
    }
  }
  tiles[0] = from_;
}

}  // namespace maze::detail
