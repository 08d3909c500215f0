#include "terminal/maze_view.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace maze::terminal {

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

std::string token_of(const std::vector<int>& players) {
  const std::string first = token_of(players.front());
  return players.size() == 1 ? first : first.substr(1) + '+';
}

void point_to_goal(Screen& screen, Area area, const Frame& frame,
                   const std::function<Position(Place)>& on_screen) {
  constexpr std::size_t most_goals = 1000;
  const Match& match = frame.sight.match();
  const std::vector<Place>& goals = match.layout().goals();
  const Position player = on_screen(match.player(frame.focus).place);
  // A character is twice as high as it is wide.
  const auto offset_of = [player](Position at) {
    return std::pair{2.0 * (at.row - player.row), 1.0 * (at.column - player.column)};
  };
  std::optional<std::pair<double, double>> nearest;
  for (const Place goal : std::span(goals).first(std::min(goals.size(), most_goals))) {
    if (!frame.sight.has_seen(goal)) continue;
    const Position at = on_screen(goal);
    if (contains(area.size, {at.row - area.corner.row, at.column - area.corner.column})) return;
    const auto [down, right] = offset_of(at);
    if (!nearest || std::hypot(down, right) < std::hypot(nearest->first, nearest->second))
      nearest = {down, right};
  }
  if (!nearest) return;

  const auto [down, right] = *nearest;
  const auto share_to_edge = [](double offset, int from, int first, int last) {
    return offset == 0 ? HUGE_VAL : ((offset > 0 ? last : first) - from) / offset;
  };
  const double share = std::min(
      share_to_edge(down / 2, player.row, area.corner.row, area.corner.row + area.size.height - 1),
      share_to_edge(right, player.column, area.corner.column,
                    area.corner.column + area.size.width - 3));
  constexpr std::array arrows{"←", "↖", "↑", "↗", "→", "↘", "↓", "↙", "←"};
  const auto eighth =
      static_cast<std::size_t>(std::lround(4 + 4 * std::atan2(down, right) / std::numbers::pi));
  screen.write({player.row + static_cast<int>(std::lround(share * down / 2)),
                player.column + static_cast<int>(std::lround(share * right))},
               fmt::format("★ {}", arrows[eighth]), {Ink::goal, true});
}

int scrolled(int length, int focus, int room) {
  return length <= room ? (room - length) / 2 : std::clamp(room / 2 - focus, room - length, 0);
}

MazeView::MazeView(const Layout& layout)
    : layout_(layout),
      border_(layout.grid() != nullptr && has_open_edge(*layout.grid()) ? 1 : 0),
      plan_(Plan::of(layout)) {
  if (layout.shape() != nullptr) braille_ = BrailleShape::for_game(layout);
}

void MazeView::draw(Screen& screen, Area area, const Frame& frame) const {
  screen.clip(area);
  if (layout_.grid() != nullptr) {
    draw_tiles(screen, area, frame, border_);
  } else if (braille_) {
    draw_shape(screen, area, frame, *braille_);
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
  if (braille_)
    return braille_->size().width <= area.width && braille_->size().height <= area.height;
  return plan_ && plan_->size().width * room_pitch.width < area.width &&
         plan_->size().height * room_pitch.height < area.height;
}

}  // namespace maze::terminal
