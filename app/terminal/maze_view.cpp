#include "terminal/maze_view.hpp"

#include <fmt/core.h>

namespace maze::terminal {

using namespace detail;

Frame::Frame(const Sight& seen, int followed, const std::vector<bool>* on_route)
    : sight(seen), focus(followed), route(on_route) {
  constexpr std::size_t recent = 4000;
  const Match& match = sight.match();
  for (const Step& step : std::span(match.steps()).last(std::min(recent, match.steps().size())))
    trails[step.from] = step.player;
  for (int later = 0; later < std::min(match.player_count(), 1000); ++later) {
    const int player = (focus + later) % match.player_count();
    occupants[match.player(player).place].push_back(player);
  }
}

std::string token_of(int player) {
  return player < 9 ? fmt::format("P{}", player + 1) : fmt::format("{:02}", (player + 1) % 100);
}

int scrolled(int length, int focus, int room) {
  return length <= room ? (room - length) / 2 : std::clamp(room / 2 - focus, room - length, 0);
}

MazeView::MazeView(const Layout& layout)
    : layout_(layout),
      border_(layout.grid() != nullptr && has_open_edge(*layout.grid()) ? 1 : 0),
      plan_(Plan::of(layout)) {}

void MazeView::draw(Screen& screen, Area area, const Frame& frame) const {
  screen.clip(area);
  if (layout_.grid() != nullptr) {
    draw_tiles(screen, area, frame, border_);
  } else if (plan_) {
    draw_room_map(screen, area, frame, *plan_);
  } else {
    draw_room(screen, area, frame);
  }
  screen.unclip();
}

bool MazeView::fits(Size area) const {
  if (const Grid* grid = layout_.grid())
    return 2 * (grid->columns() + 2 * border_) <= area.width &&
           grid->rows() + 2 * border_ <= area.height;
  return plan_ && plan_->size().width * room_pitch.width < area.width &&
         plan_->size().height * room_pitch.height < area.height;
}

}  // namespace maze::terminal
