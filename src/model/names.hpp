#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "maze/place.hpp"
#include "maze/text.hpp"

namespace maze::detail {

/// Puts a name in lower case. The core has no Unicode tables, so the readers pass in `folded`.
using FoldCase = std::string (*)(std::string_view);

/// The names of a maze's rooms, in one pool.
class Names {
 public:
  explicit Names(FoldCase lower = ascii_lower) : fold_(lower) {}

  [[nodiscard]] FoldCase fold() const { return fold_; }
  void push_back(std::string_view name) {
    pool_ += name;
    bounds_.push_back(pool_.size());
  }
  [[nodiscard]] std::size_t size() const { return bounds_.size() - 1; }
  [[nodiscard]] std::string_view operator[](std::size_t room) const {
    return {pool_.data() + bounds_[room], bounds_[room + 1] - bounds_[room]};
  }

  friend bool operator==(const Names& a, const Names& b) {
    return a.pool_ == b.pool_ && a.bounds_ == b.bounds_;
  }

 private:
  FoldCase fold_;
  std::string pool_;
  std::vector<std::size_t> bounds_{0};
};

/// Finds rooms by a name in the wrong letter case.
class CaselessNames {
 public:
  explicit CaselessNames(const Names& names);
  /// The room of this name when letter case is ignored, if there is just one.
  [[nodiscard]] std::optional<Place> find(std::string_view name) const;

 private:
  FoldCase fold_;
  std::unordered_map<std::string, Place> rooms_;  // `no_place` for a name that several share
};

/// Why a room cannot have this name, if it cannot.
std::optional<std::string> name_fault(std::string_view name);

/// Throws if a name is faulty or is given twice.
std::shared_ptr<const Names> checked_names(const std::vector<std::string>& names,
                                           FoldCase fold = ascii_lower);

/// A square of a game board: `C1` is file 2 and rank 1. Ranks count upwards.
struct Square {
  int file = 0;
  int rank = 0;
};

/// Reads one to three letters and a number.
std::optional<Square> parse_square(std::string_view name);

/// The board name of a position in a rectangle whose bottom left is `A1`.
std::string square_name(Position at, int rows);

/// The board names of a whole rectangle, in reading order.
std::shared_ptr<const Names> board_names(Size size);

}  // namespace maze::detail
