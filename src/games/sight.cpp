#include "maze/sight.hpp"

#include <algorithm>
#include <numeric>

namespace maze {

namespace {

std::vector<int> viewers_of(const Session& session, std::optional<int> seat, Sight::Undo undo) {
  const Match& match = session.match();
  const bool is_over_for_good =
      undo == Sight::Undo::impossible ? session.finished() : !match.winners().empty();
  if (!session.hidden() || is_over_for_good) return {};
  std::vector<int> viewers = seat ? std::vector{*seat} : session.people();
  if (viewers.empty()) {
    viewers.resize(match.players().size());
    std::iota(viewers.begin(), viewers.end(), 0);
  }
  return viewers;
}

}  // namespace

Sight::Sight(const Session& session, std::optional<int> seat, Undo undo)
    : Sight(through(session, viewers_of(session, seat, undo))) {}

Sight Sight::through(const Session& session, std::vector<int> viewers) {
  Sight sight(session.match());
  for (const int viewer : viewers) sight.eyes_.push_back(&session.discovery(viewer));
  sight.viewers_ = std::move(viewers);
  return sight;
}

bool Sight::follows(int player) const {
  return is_whole() || std::binary_search(viewers_.begin(), viewers_.end(), player);
}

bool Sight::has_seen(Place place) const {
  return is_whole() ||
         std::ranges::any_of(eyes_, [place](auto eye) { return eye->has_seen(place); });
}

bool Sight::knows_exits(Place room) const {
  return is_whole() ||
         std::ranges::any_of(eyes_, [room](auto eye) { return eye->knows_exits(room); });
}

std::optional<Place> Sight::destination(Place room, Direction direction) const {
  if (is_whole()) return match().layout().neighbour(room, direction);
  for (const Discovery* eye : eyes_) {
    if (const Place to = eye->lead(room, direction); to < Discovery::unknown) return to;
  }
  return std::nullopt;
}

bool Sight::is_untried(Place room, Direction direction) const {
  const auto is_open_question = [=](auto eye) {
    return eye->lead(room, direction) == Discovery::unknown;
  };
  return std::ranges::any_of(eyes_, is_open_question) && !destination(room, direction);
}

std::optional<Jump> Sight::jump_from(Place room) const {
  const auto has_taken = [room](auto eye) { return eye->has_jumped_from(room); };
  return is_whole() || std::ranges::any_of(eyes_, has_taken) ? match().jump_from(room)
                                                             : std::nullopt;
}

}  // namespace maze
