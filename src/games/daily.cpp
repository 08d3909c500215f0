// Everybody's daily maze depends on each number here, so none may change. It is built from a whole
// recipe, since what `generate` chooses for a level may change between releases.
#include "generate/m1/recipe.hpp"
#include "maze/session.hpp"
#include "maze/solve.hpp"
#include "maze/text.hpp"

namespace maze {

using namespace detail;

Generated daily_maze(std::chrono::sys_days day) {
  constexpr int candidates = 8;  // the one with the longest route is taken, so no day is trivial
  Random seeds(static_cast<std::uint64_t>(day.time_since_epoch().count()));
  std::optional<Generated> best;
  std::size_t longest = 0;
  for (int tried = 0; tried < candidates; ++tried) {
    const m1::Recipe recipe{
        .algorithm = Algorithm::backtracker,
        .size = {15, 15},
        .loops = 200,
        .seed = static_cast<std::uint32_t>(seeds.next() >> (64 - m1::Recipe::seed_bits))};
    Layout layout = m1::build(recipe).value();
    const std::size_t moves = solve(layout).front().route.size();
    if (moves <= longest) continue;
    longest = moves;
    best = {std::move(layout), m1::id_of(recipe)};
  }
  return std::move(best).value();
}

std::string date_text(std::chrono::sys_days day) {
  const std::chrono::year_month_day date(day);
  const auto two_digits = [](unsigned number) { return concat(number / 10, number % 10); };
  return concat(static_cast<int>(date.year()), '-', two_digits(static_cast<unsigned>(date.month())),
                '-', two_digits(static_cast<unsigned>(date.day())));
}

}  // namespace maze
