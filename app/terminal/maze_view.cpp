#include "terminal/maze_view.hpp"

#include <fmt/core.h>

#include "model/geometry.hpp"

namespace maze::terminal {

using namespace detail;

bool Sight::has_seen(Place place) const {
  return eyes.empty() || std::any_of(eyes.begin(), eyes.end(), [place](const Discovery* eye) {
           return eye->has_seen(place);
         });
}

bool Sight::knows_exits(Place room) const {
  return eyes.empty() || std::any_of(eyes.begin(), eyes.end(), [room](const Discovery* eye) {
           return eye->knows_exits(room);
         });
}

bool Sight::is_untried(Place room, Direction direction) const {
  const auto leads = [&](auto&& test) {
    return std::any_of(eyes.begin(), eyes.end(),
                       [&](const Discovery* eye) { return test(eye->lead(room, direction)); });
  };
  return leads([](Place to) { return to == Discovery::unknown; }) &&
         !leads([](Place to) { return to < Discovery::unknown; });
}

std::unordered_map<Place, int> Sight::trails() const {
  constexpr std::size_t recent = 4000;
  std::unordered_map<Place, int> last_visitor;
  for (const Step& step : std::span(match.steps()).last(std::min(recent, match.steps().size())))
    last_visitor[step.from] = step.player;
  return last_visitor;
}

std::unordered_map<Place, std::vector<int>> Sight::occupants(int focus) const {
  std::unordered_map<Place, std::vector<int>> players;
  for (int later = 0; later < std::min(match.player_count(), 1000); ++later) {
    const int player = (focus + later) % match.player_count();
    players[match.player(player).place].push_back(player);
  }
  return players;
}

std::string token_of(int player) {
  return player < 9 ? fmt::format("P{}", player + 1) : fmt::format("{:02}", (player + 1) % 100);
}

int scrolled(int length, int focus, int room) {
  return length <= room ? (room - length) / 2 : std::clamp(room / 2 - focus, room - length, 0);
}

MazeView::MazeView(const Layout& layout)
    : layout_(layout),
      frame_(layout.grid() != nullptr && has_open_edge(*layout.grid()) ? 1 : 0),
      plan_(Plan::of(layout)) {}

void MazeView::draw(Screen& screen, Area area, const Sight& sight, int focus) const {
  screen.clip(area);
  if (layout_.grid() != nullptr) {
    draw_tiles(screen, area, sight, focus, frame_);
  } else if (plan_) {
    draw_room_map(screen, area, sight, focus, *plan_);
  } else {
    draw_room(screen, area, sight, focus);
  }
  screen.unclip();
}

bool MazeView::fits(Size area) const {
  if (const Grid* grid = layout_.grid())
    return 2 * (grid->columns() + 2 * frame_) <= area.width &&
           grid->rows() + 2 * frame_ <= area.height;
  return plan_ && plan_->size().width * room_pitch.width < area.width &&
         plan_->size().height * room_pitch.height < area.height;
}

}  // namespace maze::terminal
