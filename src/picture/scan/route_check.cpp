#include "picture/scan/route_check.hpp"

#include <numeric>

#include "maze/text.hpp"
#include "picture/scan/ends.hpp"

namespace maze::detail::scan {
namespace {

using Colour = cv::Vec3f;

/// The route is followed on several tracks, up to this many corridors to each side of it. A wall
/// blocks them all, and a dot, a letter or a drawn answer does not.
constexpr double track_offset = 0.28;
constexpr std::size_t track_count = 5;
constexpr std::size_t middle_track = track_count / 2;
/// An end may be marked in any colour, or with a letter, this many corridors around it.
constexpr double mark_radius = 0.42;
/// Colours that differ by less are the same paper, with noise.
constexpr double least_difference = 24;
constexpr double other_hue = 2 * least_difference;
/// The cosine between two differences from the floor that have the same hue. That of black and the
/// green of a start is 0.95.
constexpr double same_hue = 0.97;
// How dark something across the route must be to count, as a share of the fainter walls near it.
constexpr double faintest_line = 0.3;
constexpr double faintest_line_on_ruled_paper = 0.62;
constexpr double faintest_other_floor = 0.75;  // a shadow is lighter
/// A route that runs this many corridors along a wall, with nothing else in sight, is outside.
constexpr int longest_walk_outside = 3;

Colour median_of(std::vector<Colour> colours) {
  Colour median;
  const auto middle = colours.begin() + std::ssize(colours) / 2;
  for (int channel = 0; channel < 3; ++channel) {
    std::ranges::nth_element(colours, middle, {},
                             [channel](const Colour& one) { return one[channel]; });
    median[channel] = (*middle)[channel];
  }
  return median;
}

/// How far a difference of colours is from being one of brightness alone.
double tint_of(const Colour& difference) {
  const auto [least, most] = std::minmax({difference[0], difference[1], difference[2]});
  return most - least;
}

/// About one corridor's length of the route.
struct Stretch {
  std::vector<cv::Point2d> points;  ///< A pixel apart
  std::vector<cv::Point2d> ways;    ///< The direction at each
  std::array<std::vector<Colour>, track_count> tracks{};
  Colour floor{};
  std::vector<Colour> walls{};  ///< What stands out most on each side, where something does
};

class RouteCheck {
 public:
  RouteCheck(const Bitmap& bitmap, const std::vector<PicturePoint>& route, double corridor)
      : rgb_(bitmap.rgb),
        scale_(1.0 * bitmap.rgb.cols / bitmap.own_size.width),
        corridor_(corridor * scale_) {
    const auto length = static_cast<std::size_t>(std::max(3.0, corridor_));
    for (std::size_t i = 1; i < route.size(); ++i) {
      const cv::Point2d from = in_bitmap(route[i - 1]);
      const cv::Point2d leg = in_bitmap(route[i]) - from;
      const int steps = cvCeil(cv::norm(leg));
      for (int step = 0; step < steps; ++step) {
        if (stretches_.empty() || stretches_.back().points.size() == length)
          stretches_.emplace_back();
        stretches_.back().points.push_back(from + leg * step / steps);
        stretches_.back().ways.push_back(leg / cv::norm(leg));
      }
    }
    for (Stretch& stretch : stretches_) measure(stretch);
  }

  /// Where the route crosses a line, or goes on over ground that has the colour of the walls.
  [[nodiscard]] std::optional<PicturePoint> wall_on_route(bool may_cross_lines) const {
    std::vector<std::pair<double, cv::Point2d>> lines;
    for (std::size_t i = 0; i < stretches_.size(); ++i) {
      const std::vector<Colour> walls = walls_near(i);
      const Colour before = floor_around(i, -1);
      const Colour after = floor_around(i, 1);
      if (i > 1 && i + 2 < stretches_.size() &&
          std::max(likeness(before, after, walls), likeness(after, before, walls)) >
              faintest_other_floor)
        return in_picture(stretches_[i].points[0]);
      if (may_cross_lines) continue;
      if (const auto line = line_across(i, before, after, walls); line.first > faintest_line / 2)
        lines.push_back(line);
    }
    const bool is_ruled = lines.size() > 3 && 3 * lines.size() > stretches_.size();
    const auto darkest =
        std::ranges::max_element(lines, {}, [](const auto& line) { return line.first; });
    if (darkest == lines.end() ||
        darkest->first < (is_ruled ? faintest_line_on_ruled_paper : faintest_line))
      return std::nullopt;
    return in_picture(darkest->second);
  }

  [[nodiscard]] std::optional<PicturePoint> walk_outside() const {
    int walked = 0;
    for (const Stretch& stretch : stretches_) {
      const cv::Point2d at = stretch.points[stretch.points.size() / 2];
      const cv::Point2d way = stretch.ways[stretch.points.size() / 2];
      const cv::Point2d aside(-way.y, way.x);
      // At the picture's edge, a maze without an outer wall has its outermost corridor.
      const auto is_open_country = [&](cv::Point2d out) {
        return is_in_picture(at + out * 1.5 * corridor_) && sees_edge(stretch, at, out);
      };
      const bool is_outside = stretch.walls.size() == 1 &&
                              (is_open_country(aside) || is_open_country(-aside)) &&
                              sees_edge(stretch, at, way) && sees_edge(stretch, at, -way);
      walked = is_outside ? walked + 1 : 0;
      if (walked > longest_walk_outside) return in_picture(at);
    }
    return std::nullopt;
  }

  /// Whether both points lie well within one colour, which the route's own floor does not have.
  [[nodiscard]] bool has_other_floor_than(const std::vector<PicturePoint>& pointed) const {
    if (pointed.size() < 2 || stretches_.size() < 3) return false;
    return std::ranges::all_of(std::array{0, 1}, [&](int end) {
      const std::size_t near = end == 0 ? 0 : stretches_.size() - 1;
      const cv::Point2d point = in_bitmap(pointed[static_cast<std::size_t>(end)]);
      const Colour floor = floor_around(near, end == 0 ? 1 : -1);
      const std::vector<Colour> walls = walls_near(near);
      // Within half a corridor, a wall that the point has only missed its aim on would end.
      const double reach = 0.55 * corridor_;
      return std::ranges::all_of(
          std::array<cv::Point2d, 5>{{{0, 0}, {reach, 0}, {-reach, 0}, {0, reach}, {0, -reach}}},
          [&](cv::Point2d offset) {
            return likeness(at(point + offset), floor, walls) > faintest_other_floor;
          });
    });
  }

  /// Where both points have one colour, and the route leaves it for a long way on another hue.
  /// Light and shade change only how bright a floor is.
  [[nodiscard]] std::optional<PicturePoint> leaves_floor_of(
      const std::vector<PicturePoint>& pointed) const {
    if (pointed.size() < 2) return std::nullopt;
    const Colour floor = at(in_bitmap(pointed[0]));
    if (cv::norm(floor - at(in_bitmap(pointed[1]))) > least_difference) return std::nullopt;
    const auto is_like = [&](const Stretch& stretch) {
      return cv::norm(stretch.floor - floor) < least_difference;
    };
    const auto is_other = [&](const Stretch& stretch) {
      return tint_of(stretch.floor - floor) > other_hue;
    };
    const auto are_many = [this](const auto& holds) {
      return 6 * std::ranges::count_if(stretches_, holds) > std::ssize(stretches_);
    };
    // Two marks of one colour say nothing of the floor.
    const bool is_white = cv::norm(floor - Colour::all(255)) < least_difference;
    if (!(is_white || are_many(is_like)) || !are_many(is_other)) return std::nullopt;
    return in_picture(std::ranges::find_if(stretches_, is_other)->points[0]);
  }

 private:
  [[nodiscard]] cv::Point2d in_bitmap(PicturePoint point) const {
    return {(point.x + 0.5) * scale_ - 0.5, (point.y + 0.5) * scale_ - 0.5};
  }
  [[nodiscard]] PicturePoint in_picture(cv::Point2d point) const {
    return {cvFloor((point.x + 0.5) / scale_), cvFloor((point.y + 0.5) / scale_)};
  }
  [[nodiscard]] bool is_in_picture(cv::Point2d point) const {
    return cv::Rect({}, rgb_.size()).contains(point);
  }
  [[nodiscard]] Colour at(cv::Point2d point) const {
    return rgb_(std::clamp(cvRound(point.y), 0, rgb_.rows - 1),
                std::clamp(cvRound(point.x), 0, rgb_.cols - 1));
  }

  void measure(Stretch& stretch) const {
    std::vector<Colour> all;
    for (std::size_t track = 0; track < track_count; ++track) {
      const double offset =
          (static_cast<double>(track) / middle_track - 1) * std::floor(track_offset * corridor_);
      for (std::size_t i = 0; i < stretch.points.size(); ++i) {
        const cv::Point2d aside(-stretch.ways[i].y, stretch.ways[i].x);
        all.push_back(stretch.tracks[track].emplace_back(at(stretch.points[i] + aside * offset)));
      }
    }
    stretch.floor = median_of(std::move(all));
    const std::size_t middle = stretch.points.size() / 2;
    for (const int side : {-1, 1}) {
      const cv::Point2d aside = cv::Point2d(-stretch.ways[middle].y, stretch.ways[middle].x) * side;
      Colour wall = stretch.floor;
      for (int step = cvCeil(track_offset * corridor_); step <= 0.9 * corridor_ + 1; ++step) {
        const Colour seen = at(stretch.points[middle] + aside * step);
        if (cv::norm(seen - stretch.floor) > cv::norm(wall - stretch.floor)) wall = seen;
      }
      if (cv::norm(wall - stretch.floor) > 1.5 * least_difference) stretch.walls.push_back(wall);
    }
  }

  /// The floor of the three stretches before or after one.
  [[nodiscard]] Colour floor_around(std::size_t stretch, int way) const {
    std::vector<Colour> floors;
    for (std::ptrdiff_t step = 1; step <= 3; ++step) {
      const std::ptrdiff_t index = static_cast<std::ptrdiff_t>(stretch) + way * step;
      floors.push_back(stretches_[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
                                      index, 0, std::ssize(stretches_) - 1))]
                           .floor);
    }
    return median_of(std::move(floors));
  }

  /// The light and the walls' colours change across a picture, so only those nearby count. What is
  /// far fainter than the others is a stain or a ruling.
  [[nodiscard]] std::vector<Colour> walls_near(std::size_t stretch) const {
    constexpr std::size_t reach = 6;
    std::vector<Colour> walls;
    for (std::size_t i = stretch - std::min(stretch, reach);
         i < std::min(stretch + reach + 1, stretches_.size()); ++i)
      walls.insert(walls.end(), stretches_[i].walls.begin(), stretches_[i].walls.end());
    const auto contrast = [&](const Colour& wall) {
      return cv::norm(wall - stretches_[stretch].floor);
    };
    if (walls.empty()) return walls;
    std::ranges::sort(walls, std::greater{}, contrast);
    const double least = 0.55 * contrast(walls[walls.size() / 4]);
    std::erase_if(walls, [&](const Colour& wall) { return contrast(wall) < least; });
    return walls;
  }

  /// How far a colour lies on the way from the floor's to that of a third of the walls, from 0
  /// to 1.
  [[nodiscard]] static double likeness(const Colour& colour, const Colour& floor,
                                       const std::vector<Colour>& walls) {
    const Colour difference = colour - floor;
    if (walls.empty() || cv::norm(difference) < least_difference) return 0;
    std::vector<double> shares;
    for (const Colour& wall : walls) {
      const double along = difference.dot(wall - floor);
      const double contrast = std::max(cv::norm(wall - floor), least_difference);
      shares.push_back(
          along > same_hue * contrast * cv::norm(difference) ? along / (contrast * contrast) : 0);
    }
    const auto third = shares.begin() + std::ssize(shares) / 3;
    std::ranges::nth_element(shares, third, std::greater{});
    return *third;
  }

  /// The darkest line that all tracks of a stretch meet, and where. It must stand out from the
  /// floor on both sides, which the edge of a shadow does not.
  [[nodiscard]] std::pair<double, cv::Point2d> line_across(std::size_t index, const Colour& before,
                                                           const Colour& after,
                                                           const std::vector<Colour>& walls) const {
    const Stretch& stretch = stretches_[index];
    const auto darkness = [&](const Colour& colour) {
      const double first = likeness(colour, before, walls);
      return first > 0 ? std::min(first, likeness(colour, after, walls)) : 0;
    };
    // A slanting line meets the side tracks a little earlier or later.
    const auto slack = static_cast<std::ptrdiff_t>(track_offset * corridor_);
    const auto around = [&](std::size_t track, std::size_t i, std::ptrdiff_t reach,
                            const auto& measure) {
      double most = 0;
      const auto length = std::ssize(stretches_[0].points);
      const auto middle =
          static_cast<std::ptrdiff_t>(index) * length + static_cast<std::ptrdiff_t>(i);
      for (auto near = std::max<std::ptrdiff_t>(middle - reach, 0); near <= middle + reach;
           ++near) {
        const auto which = static_cast<std::size_t>(near / length);
        const auto at = static_cast<std::size_t>(near % length);
        if (which < stretches_.size() && at < stretches_[which].points.size())
          most = std::max(most, measure(stretches_[which].tracks[track][at]));
      }
      return most;
    };
    // Compression greys the edge of a coloured mark or word.
    const auto is_mark = [&](const Colour& colour) {
      return tint_of(colour - before) > other_hue && likeness(colour, before, walls) == 0 ? 1.0
                                                                                          : 0.0;
    };
    std::pair<double, cv::Point2d> darkest{};
    for (std::size_t i = 0; i < stretch.points.size(); ++i) {
      const cv::Point2d point = stretch.points[i];
      if (std::min(cv::norm(point - stretches_.front().points.front()),
                   cv::norm(point - stretches_.back().points.back())) < mark_radius * corridor_ + 1)
        continue;
      double line = darkness(stretch.tracks[middle_track][i]);
      for (std::size_t track = 0; track < track_count && line > darkest.first; ++track) {
        const bool is_by_mark = around(track, i, std::max<std::ptrdiff_t>(slack, 3), is_mark) > 0;
        line = is_by_mark ? 0 : std::min(line, around(track, i, slack, darkness));
      }
      if (line > darkest.first) darkest = {line, stretch.points[i]};
    }
    return darkest;
  }

  [[nodiscard]] bool sees_edge(const Stretch& stretch, cv::Point2d from, cv::Point2d way) const {
    for (cv::Point2d point = from; is_in_picture(point); point += way) {
      if (likeness(at(point), stretch.floor, stretch.walls) > faintest_line) return false;
    }
    return true;
  }

  cv::Mat3b rgb_;
  double scale_;  // an SVG is rendered larger than it is
  double corridor_;
  std::vector<Stretch> stretches_;
};

}  // namespace

std::optional<std::string> fault_in_route(const Bitmap& bitmap, const RouteToCheck& route,
                                          const std::vector<PicturePoint>& pointed) {
  const RouteCheck check(bitmap, route.line, route.corridor);
  if (const auto at = check.wall_on_route(route.is_on_ruled_board))
    return concat("the way that was found crosses what may be a wall at ", name_of(*at));
  if (const auto at = route.has_no_outer_wall ? std::nullopt : check.walk_outside())
    return concat("the way that was found goes round the outside of the maze, at ", name_of(*at));
  if (const auto at = check.leaves_floor_of(pointed))
    return concat("the way that was found leaves the floor that both points lie on, at ",
                  name_of(*at));
  if (check.has_other_floor_than(pointed))
    return "both points lie on what was taken for the walls, so it is not clear which colour is "
           "the floor";
  return std::nullopt;
}

}  // namespace maze::detail::scan
