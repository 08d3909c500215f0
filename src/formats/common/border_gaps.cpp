#include "formats/common/border_gaps.hpp"

#include "maze/geometry.hpp"
#include "maze/text.hpp"

namespace maze::detail {

std::vector<Place> border_of(Size size) {
  std::vector<Place> border{0};
  border.reserve(2 * static_cast<std::size_t>(size.width) +
                 2 * static_cast<std::size_t>(size.height));
  Position at;
  const bool thin = size.height == 1 || size.width == 1;
  for (const Direction direction :
       {Direction::east, Direction::south, Direction::west, Direction::north}) {
    if (thin && direction == Direction::west) break;
    for (; contains(size, at + direction) && at + direction != Position{}; at = at + direction)
      border.push_back(place_in(size, at + direction));
  }
  return border;
}

std::vector<Place> gaps_of(const Grid& grid) {
  const auto is_wall = [&grid](Place place) { return !grid.is_open(place); };
  const auto is_marked = [&grid](Place place) {
    return grid.is_goal(place) ||
           std::binary_search(grid.ends().starts.begin(), grid.ends().starts.end(), place);
  };
  std::vector<Place> border = border_of(grid.size());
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

void note_ends(std::string_view why, WantedEnds missing, Size size, const Ends& ends,
               Report& report) {
  std::vector<std::string> taken;
  if (missing.start) taken.push_back(concat("the start is ", position_in(size, ends.starts[0])));
  if (missing.goal) taken.push_back(concat("the goal is ", position_in(size, ends.goals[0])));
  report.note({}, concat(why, listed(taken)));
}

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

  if (missing.start) ends.starts = {gaps.front()};
  if (missing.goal) ends.goals = {gaps.back()};
  note_ends("going by the gaps in the border, ", missing, size, ends, report);
  return true;
}

void report_unsettled(std::size_t gaps, WantedEnds missing, std::string_view marks,
                      Report& report) {
  if (!missing.required) return;
  report.fail({},
              concat("the maze has no ", missing.words(), ", and with ", counted(gaps, "gap"),
                     " its border does not tell"),
              {marks.empty() ? "choose them, as row,column"
                             : concat("mark them with ", marks, ", or choose them"),
               {"from", "to"}});
}

void take_gaps_or_report(const std::vector<Place>& gaps, WantedEnds wanted, Size size, Ends& ends,
                         Report& report) {
  const WantedEnds missing = wanted.missing_from(ends);
  if (missing.any() && !take_gaps(gaps, missing, size, ends, report))
    report_unsettled(gaps.size(), missing, "", report);
}

Ends micromouse_ends(Size cells) {
  Ends ends{{place_in(cells, {cells.height - 1, 0})}, {}};
  for (const int row : {(cells.height - 1) / 2, cells.height / 2}) {
    for (const int column : {(cells.width - 1) / 2, cells.width / 2})
      ends.goals.push_back(place_in(cells, {row, column}));
  }
  return ends;
}

void take_micromouse_ends(WantedEnds missing, Size cells, Ends& ends, Report& report) {
  if (!missing.any()) return;
  const Ends usual = micromouse_ends(cells);
  std::vector<std::string> taken;
  if (missing.start) {
    ends.starts = usual.starts;
    taken.push_back(concat("the start is the bottom left cell, ", Position{cells.height - 1, 0}));
  }
  if (missing.goal) {
    ends.goals = usual.goals;
    const Position first = position_in(cells, usual.goals.front());
    const Position last = position_in(cells, usual.goals.back());
    taken.push_back(
        concat("the goal is the centre, ", first, first == last ? "" : concat(" to ", last)));
  }
  report.note({}, "as in micromouse, " + listed(taken, ", and "));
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
