#include "formats/border_gaps.hpp"

#include "base/text.hpp"
#include "model/geometry.hpp"

namespace maze::detail {

std::vector<Place> border_of(const Grid& grid) {
  std::vector<Place> border{0};
  Position at;
  const bool thin = grid.rows() == 1 || grid.columns() == 1;
  for (const Direction direction :
       {Direction::east, Direction::south, Direction::west, Direction::north}) {
    if (thin && direction == Direction::west) break;
    for (; grid.contains(at + direction) && at + direction != Position{}; at = at + direction)
      border.push_back(grid.place(at + direction));
  }
  return border;
}

namespace {

/// One place for each gap: a mark that stands in it, or else its middle.
std::vector<Place> gaps_of(const Grid& grid) {
  const auto is_wall = [&grid](Place place) { return !grid.is_open(place); };
  const auto is_marked = [&grid](Place place) {
    return grid.is_goal(place) ||
           std::binary_search(grid.ends().starts.begin(), grid.ends().starts.end(), place);
  };
  std::vector<Place> border = border_of(grid);
  const auto first_wall = std::find_if(border.begin(), border.end(), is_wall);
  if (first_wall == border.end()) return {};
  std::rotate(border.begin(), first_wall, border.end());

  std::vector<Place> gaps;
  for (auto begin = std::find_if_not(border.begin(), border.end(), is_wall);
       begin != border.end();) {
    const auto end = std::find_if(begin, border.end(), is_wall);
    const auto mark = std::find_if(begin, end, is_marked);
    gaps.push_back(mark != end ? *mark
                               : *std::min(begin + (end - begin - 1) / 2, begin + (end - begin) / 2,
                                           [](auto a, auto b) { return *a < *b; }));
    begin = std::find_if_not(end, border.end(), is_wall);
  }
  std::sort(gaps.begin(), gaps.end());
  return gaps;
}

}  // namespace

bool take_gaps(std::vector<Place> gaps, WantedEnds missing, Size size, Ends& ends, Report& report) {
  for (auto* marks : {&ends.starts, &ends.goals}) {
    std::sort(marks->begin(), marks->end());
    std::erase_if(
        gaps, [marks](Place gap) { return std::binary_search(marks->begin(), marks->end(), gap); });
  }
  const bool unmarked = ends.starts.empty() && ends.goals.empty();
  const bool one_to_find = !(missing.start && missing.goal);
  const bool settled = (gaps.size() == 2 && unmarked) || (gaps.size() == 1 && one_to_find);
  if (!settled) return false;

  std::vector<std::string> taken;
  if (missing.start) {
    ends.starts = {gaps.front()};
    taken.push_back(concat("the start is ", position_in(size, gaps.front())));
  }
  if (missing.goal) {
    ends.goals = {gaps.back()};
    taken.push_back(concat("the goal is ", position_in(size, gaps.back())));
  }
  report.note({}, concat("going by the gaps in the border, ", listed(taken)));
  return true;
}

void report_unsettled(std::size_t gaps, WantedEnds missing, std::string_view marks,
                      Report& report) {
  if (!missing.required) return;
  report.fail({},
              concat("the maze has no ", missing.words(), ", and with ", counted(gaps, "gap"),
                     " its border does not tell"),
              {concat("mark them with ", marks, ", or choose them"), {"from", "to"}});
}

Grid with_gaps_as_ends(const Grid& grid, WantedEnds wanted, std::string_view marks,
                       Report& report) {
  Ends ends = grid.ends();
  const WantedEnds missing = wanted.missing_from(ends);
  if (!missing.any()) return grid;
  const std::vector<Place> gaps = gaps_of(grid);
  if (!take_gaps(gaps, missing, grid.size(), ends, report))
    report_unsettled(gaps.size(), missing, marks, report);
  return grid.with_ends(std::move(ends));
}

}  // namespace maze::detail
