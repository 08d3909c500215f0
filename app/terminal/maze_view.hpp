#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "base/bits.hpp"
#include "game/discovery.hpp"
#include "model/plan.hpp"
#include "terminal/screen.hpp"

namespace maze::terminal {

/// What a picture of a match may show.
struct Sight {
  const Match& match;
  std::vector<const detail::Discovery*>
      eyes{};                            ///< Only what these have seen; if empty, everything
  const detail::Bits* marked = nullptr;  ///< Places on a shortest route, to be pointed out

  [[nodiscard]] bool has_seen(Place place) const;
  [[nodiscard]] bool knows_exits(Place room) const;
  /// Whether an exit is known to be there, but not where it leads.
  [[nodiscard]] bool is_untried(Place room, Direction direction) const;
  [[nodiscard]] bool is_marked(Place place) const { return marked != nullptr && (*marked)[place]; }
  /// For each place on the recent part of a trail, who was there last.
  [[nodiscard]] std::unordered_map<Place, int> trails() const;
  /// For each place with players on it, who they are: `focus` first.
  [[nodiscard]] std::unordered_map<Place, std::vector<int>> occupants(int focus) const;
};

/// `P1`, or from the tenth player on, the last two digits.
std::string token_of(int player);

/// Where the first of `length` columns or rows goes, so that they are centred in `room` if they
/// fit, and otherwise `focus` is as near to the middle as the edges allow.
int scrolled(int length, int focus, int room);

/// Draws the part of a maze around one player. The time that it takes depends on the size of the
/// area, and not on that of the maze.
class MazeView {
 public:
  explicit MazeView(const Layout& layout);

  void draw(Screen& screen, Area area, const Sight& sight, int focus) const;
  /// Whether the whole maze fits an area.
  [[nodiscard]] bool fits(Size area) const;

 private:
  Layout layout_;
  int frame_ = 0;  // 1 if tiles need a wall drawn around them
  std::optional<detail::Plan> plan_;
};

void draw_tiles(Screen& screen, Area area, const Sight& sight, int focus, int frame);

inline constexpr Size room_pitch{7, 3};

void draw_room_map(Screen& screen, Area area, const Sight& sight, int focus,
                   const detail::Plan& plan);

/// One room and its exits, for rooms that fit no grid.
void draw_room(Screen& screen, Area area, const Sight& sight, int focus);

}  // namespace maze::terminal
