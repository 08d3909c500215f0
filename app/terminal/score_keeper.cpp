#include "terminal/score_keeper.hpp"

#include <utility>

#include "maze/text.hpp"

namespace maze::terminal {

void ScoreKeeper::begin(bool counts, std::optional<std::chrono::sys_days> day) {
  reset();
  counts_ = counts && !bests_file_.empty();
  day_ = day;
}

std::optional<Clock::time_point> ScoreKeeper::advance(Clock::time_point now) {
  using namespace std::chrono;
  if (!started_) return std::nullopt;
  elapsed_ = floor<milliseconds>(now - *started_);
  return *started_ + floor<seconds>(elapsed_) + 1s;
}

std::string ScoreKeeper::finish(const Session& session, Clock::time_point now) {
  if (!advance(now)) return {};
  started_.reset();
  const std::vector<int> people = session.people();
  // The end screen shows the way, so a second try in the same maze does not count.
  const bool counts = std::exchange(counts_, false);
  if (people.size() != 1 || stars(session, people[0]) == 0) return {};
  std::string text =
      concat(stars_text(stars(session, people[0])), " in ", clock_text(elapsed_, true), ". ");
  if (!counts) return text;
  if (!day_ && session.match().player(people[0]).hints > 0)
    return text + "With a hint, it does not count as a best.";
  try {
    return text + Bests(bests_file_).enter(session, people[0], elapsed_, day_);
  } catch (const Error& error) {
    return text + to_string(error.cause());
  }
}

}  // namespace maze::terminal
