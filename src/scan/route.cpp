#include "scan/route.hpp"

#include <opencv2/imgproc.hpp>

#include <array>
#include <limits>
#include <queue>

namespace maze::detail::scan {
namespace {

constexpr double crack_toll = 1e5;  // more than any way round

/// What it costs to cross a pixel, where `room` is 1 in the middle of a usual corridor.
double toll_of(double room) {
  if (room < narrowest_passage) return crack_toll / (room * room);
  const double tightness = 1 / std::min(room, 1.2);
  return 0.5 + tightness * tightness * tightness;
}

/// Every pixel of the cheapest way, by Dijkstra's algorithm; none if there is no way.
Polygon cheapest_way(const Outline& outline, double corridor, cv::Point from,
                     const std::vector<cv::Point>& goals) {
  const std::array<cv::Point, 8> steps{
      {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  const cv::Rect whole({}, outline.floor.size());
  const auto is_floor = [&](cv::Point at) { return whole.contains(at) && outline.floor(at) != 0; };
  cv::Mat1d costs(whole.size(), std::numeric_limits<double>::infinity());
  cv::Mat1b came_by(whole.size());
  struct Visit {
    double cost;
    cv::Point at;
    bool operator<(const Visit& other) const { return cost > other.cost; }
  };
  std::priority_queue<Visit> queue;
  queue.push({costs(from) = 0, from});
  while (!queue.empty()) {
    const auto [cost, at] = queue.top();
    queue.pop();
    if (cost > costs(at)) continue;
    if (std::ranges::find(goals, at) != goals.end()) {
      Polygon way{at};
      while (way.back() != from) way.push_back(way.back() - steps[came_by(way.back())]);
      std::reverse(way.begin(), way.end());
      return way;
    }
    const double toll = toll_of(outline.clearance(at) / (corridor / 2));
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const cv::Point next = at + steps[i];
      const double total = cost + toll * (i < 4 ? 1 : std::sqrt(2));
      if (!is_floor(next) || total >= costs(next)) continue;
      if (!is_floor({next.x, at.y}) || !is_floor({at.x, next.y})) continue;
      came_by(next) = static_cast<uchar>(i);
      queue.push({costs(next) = total, next});
    }
  }
  return {};
}

}  // namespace

std::optional<PixelRoute> route_on_floor(const Outline& outline, double corridor, cv::Point from,
                                         const std::vector<cv::Point>& goals) {
  const Polygon way = cheapest_way(outline, corridor, from, goals);
  if (way.empty()) return std::nullopt;
  PixelRoute route;
  double tightest = corridor / 2;
  const auto room_at = [&](std::size_t i) { return outline.clearance(way[i]); };
  // An end may lie against a wall, so the way into the open from it is no crack.
  std::size_t first = 0;
  std::size_t last = way.size() - 1;
  while (first < last && room_at(first) <= room_at(first + 1)) ++first;
  while (first < last && room_at(last) <= room_at(last - 1)) --last;
  for (std::size_t i = first; i <= last; ++i) {
    if (room_at(i) >= tightest) continue;
    tightest = room_at(i);
    const bool at_end =
        std::min(cv::norm(way[i] - from), cv::norm(way[i] - way.back())) < corridor / 2;
    if (!at_end && tightest < 0.8 * narrowest_passage * corridor / 2) route.crack = way[i];
  }
  cv::approxPolyDP(way, route.line, std::min(0.1 * corridor, 0.4 * tightest), false);
  return route;
}

}  // namespace maze::detail::scan
