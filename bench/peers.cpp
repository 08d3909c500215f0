#include "peers.hpp"

#include <algorithm>

namespace maze::bench {
namespace {

class PlainSearch {
 public:
  explicit PlainSearch(const Grid& grid)
      : grid_(grid),
        stride_(static_cast<Place>(grid.columns()) + 2),
        walls_(std::size_t{stride_} * static_cast<std::size_t>(grid.rows() + 2), wall) {
    for (Place tile = 0; tile < grid.place_count(); ++tile)
      walls_[padded(tile)] = grid.is_open(tile) ? unseen : wall;
    queue_.resize(static_cast<std::size_t>(std::count(walls_.begin(), walls_.end(), unseen)));
  }

  std::size_t operator()(PlacePair pair) {
    marks_ = walls_;
    std::uint8_t* const marks = marks_.data();  // the move that led to each tile
    const std::array<Place, 4> steps{0 - stride_, 1, stride_, ~Place{0}};
    const Place start = padded(pair.from);
    const Place goal = padded(pair.to);
    Place* head = queue_.data();
    Place* tail = head;
    *tail++ = start;
    marks[start] = 0;
    for (; head != tail && *head != goal; ++head) {
      const Place here = *head;
#pragma GCC unroll 4
      for (std::uint8_t direction = 0; direction < 4; ++direction) {
        const Place next = here + steps[direction];
        if (marks[next] != unseen) continue;
        marks[next] = direction;
        *tail++ = next;
      }
    }
    if (head == tail) return 0;
    Route route;
    for (Place at = goal; at != start; at -= steps[marks[at]])
      route.push_back(directions[marks[at]]);
    std::reverse(route.begin(), route.end());
    return route.size();
  }

 private:
  static constexpr std::uint8_t unseen = 4;
  static constexpr std::uint8_t wall = 5;

  [[nodiscard]] Place padded(Place tile) const {
    const Position at = grid_.position(tile);
    return static_cast<Place>(at.row + 1) * stride_ + static_cast<Place>(at.column + 1);
  }

  Grid grid_;
  Place stride_;
  std::vector<std::uint8_t> walls_;
  std::vector<std::uint8_t> marks_;
  std::vector<Place> queue_;
};

}  // namespace

Search plain_peer(const Grid& grid) { return PlainSearch(grid); }

}  // namespace maze::bench
