#include "terminal/replay_screen.hpp"

#include "base/text.hpp"
#include "record/wording.hpp"
#include "terminal/panels.hpp"

namespace maze::terminal {

using namespace detail;

ReplayScreen::ReplayScreen(const Session& session)
    : session_(session), match_(session.match()), view_(match_.layout()) {
  go_to(0);
}

void ReplayScreen::go_to(std::size_t step) {
  // A game that can still be resumed keeps its secrets.
  const std::vector<int> viewers =
      session_.hidden() && !session_.finished() ? session_.viewers() : std::vector<int>();
  std::size_t recorded = match_.steps().size();
  if (step < recorded || step == 0) {
    recorded = 0;
    discoveries_.clear();
    for (const int viewer : viewers)
      discoveries_.emplace(viewer, Discovery(match_.layout(), match_.player(viewer).start));
  }
  while (match_.steps().size() > step) match_.undo();
  while (match_.steps().size() < std::min(step, session_.match().steps().size())) match_.redo();
  for (const Step& made : std::span(match_.steps()).subspan(recorded)) {
    if (const auto eye = discoveries_.find(made.player); eye != discoveries_.end())
      eye->second.record(made);
  }
}

void ReplayScreen::press(Key key, Clock::time_point now) {
  const std::size_t shown = match_.steps().size();
  due_ = key == ' ' && !due_ ? std::optional{now} : std::nullopt;
  if (key == keys::right || key == keys::down) go_to(shown + 1);
  if ((key == keys::left || key == keys::up) && shown > 0) go_to(shown - 1);
  if (key == keys::home || (due_ && shown == session_.match().steps().size())) go_to(0);
  if (key == keys::end) go_to(SIZE_MAX);
  closed_ = key == 'q' || key == 'Q';
}

std::optional<Clock::time_point> ReplayScreen::advance(Clock::time_point now) {
  if (due_ && now >= *due_) {
    go_to(match_.steps().size() + 1);
    due_ = match_.steps().size() < session_.match().steps().size()
               ? std::optional{now + std::chrono::milliseconds(160)}
               : std::nullopt;
  }
  return due_;
}

void ReplayScreen::draw(Screen& screen) {
  const auto [width, height] = screen.size();
  const auto& steps = match_.steps();
  Sight sight{match_};
  for (const auto& [viewer, discovery] : discoveries_) sight.eyes.push_back(&discovery);

  draw_status(screen, session_, match_);
  const int last_mover = steps.empty() ? 0 : steps.back().player;
  view_.draw(screen, {{1, 0}, {width, std::max(0, height - 3)}}, sight,
             discoveries_.empty() || discoveries_.contains(last_mover)
                 ? last_mover
                 : discoveries_.begin()->first);
  screen.write({height - 2, 1},
               concat("Move ", steps.size(), " of ", session_.match().steps().size(),
                      steps.empty() ? "" : ": " + step_text(session_, steps.back()),
                      match_.over() ? ". " + result_text(match_) : ""),
               {Ink::plain, true});
  draw_keys(screen, {{"← →", "step"},
                     {"Space", due_ ? "pause" : "play"},
                     {"Home End", "first and last move"},
                     {"q", "quit"}});
}

}  // namespace maze::terminal
