#include "picture/scan/answer.hpp"

#include <opencv2/imgproc.hpp>

#include "maze/geometry.hpp"
#include "maze/solve.hpp"
#include "maze/text.hpp"
#include "picture/scan/route.hpp"
#include "picture/scan/route_check.hpp"
#include "picture/scan/weave.hpp"

namespace maze::detail::scan {
namespace {

constexpr std::size_t most_gaps = 6;

Polygon on_sheet(const Sheet& sheet, const std::vector<PicturePoint>& pixels) {
  Polygon line;
  for (const PicturePoint pixel : pixels) line.push_back(sheet.on_sheet(pixel));
  return line;
}

[[noreturn]] void refuse_walls(std::vector<PicturePoint> candidates, const std::string& message) {
  throw UnclearPicture({.message = message,
                        .hint = "take a sharper picture in even light, or redraw the wall in an "
                                "editor; or choose other ends",
                        .options = {"from=@X,Y", "to=@X,Y"}},
                       UnclearPicture::Doubt::walls, std::move(candidates));
}

/// A doubtful line across the route matters if the way round it is another route.
void require_no_doubtful_wall(const Sheet& sheet, const Polygon& line) {
  if (sheet.doubtful_walls.empty()) return;
  const auto hit = first_hit(line, sheet.doubtful_walls);
  if (!hit) return;
  Outline stricter = sheet.outline;
  stricter.floor = sheet.outline.floor & ~sheet.doubtful_walls;
  stricter.clearance = distance_from(sheet.outline.walls | sheet.doubtful_walls);
  const double corridor = sheet.survey.corridor;
  const auto from = nearest_in(stricter.floor, line.front(), corridor);
  const auto to = nearest_in(stricter.floor, line.back(), corridor);
  const auto other = from && to ? route_on_floor(stricter, corridor, *from, {*to}) : std::nullopt;
  if (other && !other->crack &&
      cv::arcLength(other->line, false) > cv::arcLength(line, false) + 3 * corridor)
    refuse_walls(candidates_of(sheet), concat("it is not clear whether the faint line at ",
                                              name_of(sheet.in_picture(*hit)), " is a wall"));
}

/// Only a crisp picture can show for certain that there is no route.
void require_sure_of_no_route(const Sheet& sheet, const std::string& from) {
  if (sheet.crisp) return;
  refuse_walls(candidates_of(sheet),
               concat("found no way from ", from,
                      " to the goal, but a smudge or a crossing may have been taken for a wall"));
}

PictureSolution on_tiles(const TileMap& map, const Progress& progress) {
  const Layout layout = map.grid;
  PictureSolution solution{{}, map.grid, map.corridor_width()};
  for (Solution& found : solve(layout, {.progress = progress})) {
    PictureRoute& route = solution.routes.emplace_back(PictureRoute{layout.name(found.from)});
    if (!found.moves) continue;
    route.to = layout.name(found.to);
    route.moves = found.moves;
    route.pixels = map.polyline(found.from, found.route);
    route.route = std::move(found.route);
  }
  return solution;
}

void require_sure_of_routes(const Sheet& sheet, const PictureSolution& solution) {
  for (const PictureRoute& route : solution.routes) {
    if (!route.moves) require_sure_of_no_route(sheet, route.from);
    require_no_doubtful_wall(sheet, on_sheet(sheet, route.pixels));
  }
}

PictureRoute route_from(const Sheet& sheet, cv::Point start, const std::vector<cv::Point>& goals) {
  PictureRoute route{name_of(sheet.in_picture(start))};
  const auto found = route_on_floor(sheet.outline, sheet.survey.corridor, start, goals);
  if (!found) {
    require_sure_of_no_route(sheet, route.from);
    return route;
  }
  if (found->crack && !sheet.crisp) {
    refuse_walls(candidates_of(sheet),
                 concat("the only way leads through ", name_of(sheet.in_picture(*found->crack)),
                        ", which may be just a crack in a wall"));
  }
  require_no_doubtful_wall(sheet, found->line);
  Polygon line;
  for (const cv::Point point : found->line) {
    const PicturePoint pixel = sheet.in_picture(point);
    if (!route.pixels.empty() && route.pixels.back() == pixel) continue;
    route.pixels.push_back(pixel);
    line.emplace_back(pixel.x, pixel.y);
  }
  route.to = name_of(route.pixels.back());
  route.moves = static_cast<std::size_t>(std::lround(cv::arcLength(line, false)));
  return route;
}

PictureSolution on_pixels(const Sheet& sheet, const Request& request, Report& report) {
  const auto given = [&](const Choice& choice) -> std::vector<End> {
    if (const auto at = parse_position(choice.tile.value_or("")))
      return {end_at(sheet, {at->column, at->row})};  // without a grid, rows and columns of pixels
    if (choice.tile) {
      throw doubt(
          concat("this maze has no square grid, so ", quote(*choice.tile), " names no tile"),
          candidates_of(sheet));
    }
    return choice.pixel ? std::vector{end_at(sheet, *choice.pixel)} : std::vector<End>{};
  };
  if (!sheet.crisp && sheet.outline.gaps.size() > most_gaps)
    refuse_walls(
        candidates_of(sheet),
        "the outer wall is broken in many places, so other walls may be too faint as well");
  const SheetEnds ends =
      find_ends(sheet, {given(request.from), given(request.to)}, request.wanted());
  if (!ends.note.empty()) report.note({}, ends.note);
  std::vector<cv::Point> goals;
  goals.reserve(ends.goals.size());
  for (const End& goal : ends.goals) goals.push_back(goal.at);
  PictureSolution solution{.routes = {}, .corridor_width = sheet.corridor_in_picture()};
  for (const End& start : ends.starts)
    solution.routes.push_back(route_from(sheet, start.at, goals));
  return solution;
}

/// Decoding a larger PNG again would double the time that it takes. If its reading is exact, every
/// pixel has been compared with its tile already.
constexpr double most_pixels_to_check_twice = 4e6;

/// What one reading gives, and why the picture contradicts it, if it does.
struct Attempt {
  PictureSolution solution;
  std::optional<std::string> fault{};
};

Attempt attempt(const PictureReading& reading, const PictureFile& file, const Request& request,
                const std::vector<PicturePoint>& pointed, bool wants_routes,
                const Progress& progress) {
  if (reading.sheet ? is_weave(*reading.sheet) : is_weave(*reading.tiles)) {
    throw Error(
        "this is a weave, whose passages cross over and under each other",
        "a weave cannot be solved from a picture; use the file or the ID that it was drawn from");
  }
  Report report("");
  for (const std::string& note : reading.notes) report.note({}, note);
  const double pixels = file.size().area();
  const bool is_checked =
      pixels <= (reading.is_exact ? most_pixels_to_check_twice : limits::scanned_pixels);
  Attempt result;
  if (reading.tiles) {
    const TileMap map = reading.sheet
                            ? with_sheet_ends(*reading.tiles, *reading.sheet, request, report)
                            : with_clean_ends(*reading.tiles, request, report);
    const bool has_ends = !map.grid.ends().starts.empty() && !map.grid.ends().goals.empty();
    result.solution = has_ends && (wants_routes || is_checked) ? on_tiles(map, progress)
                                                               : PictureSolution{{}, map.grid};
    if (reading.sheet) require_sure_of_routes(*reading.sheet, result.solution);
  } else if (wants_routes) {
    result.solution = on_pixels(*reading.sheet, request, report);
  }
  result.solution.notes = report.take();
  for (const PictureRoute& route : result.solution.routes) {
    if (is_checked && !result.fault)
      result.fault =
          fault_in_route(file.decode(), route.pixels, result.solution.corridor_width, pointed);
  }
  return result;
}

/// Whether the routes have about the same ends and lengths.
bool agree(const PictureSolution& a, const PictureSolution& b) {
  const auto line_of = [](const PictureRoute& route) {
    Polygon line;
    for (const PicturePoint pixel : route.pixels) line.emplace_back(pixel.x, pixel.y);
    return line;
  };
  return std::ranges::equal(
      a.routes, b.routes,
      [&](const Polygon& one, const Polygon& other) {
        if (one.empty() || other.empty()) return one.empty() == other.empty();
        const double slack = 2 * a.corridor_width;
        return cv::norm(one.front() - other.front()) < slack &&
               cv::norm(one.back() - other.back()) < slack &&
               std::abs(cv::arcLength(one, false) / cv::arcLength(other, false) - 1) < 0.15;
      },
      line_of, line_of);
}

}  // namespace

PictureSolution answer(const PictureFile& file, const Request& request, bool wants_routes,
                       const std::string& name, const Progress& progress) {
  Readings readings(file, request.from, request.to);
  const auto likeliest = readings.next();
  if (!likeliest) {
    throw Error(concat("found no maze in this ", file.kind().title),
                "its walls must be unbroken lines that stand out from the paper");
  }
  Attempt first = attempt(*likeliest, file, request, readings.pointed(), wants_routes, progress);
  std::vector<PictureSolution> borne_out;
  if (!first.fault) borne_out.push_back(std::move(first.solution));
  while (const auto other = first.fault ? readings.next() : std::nullopt) {
    try {
      Attempt next = attempt(*other, file, request, readings.pointed(), wants_routes, progress);
      // That there is no route cannot be checked, so a second guess may not say so.
      const auto& routes = next.solution.routes;
      if (!next.fault && !routes.empty() &&
          std::ranges::all_of(routes, [](const auto& route) { return route.moves.has_value(); }))
        borne_out.push_back(std::move(next.solution));
    } catch (const Error&) {
      continue;  // the first reading's fault is the one to tell
    }
  }
  if (borne_out.empty() || !std::ranges::all_of(borne_out, [&](const auto& other) {
        return &other == borne_out.data() || agree(borne_out[0], other);
      }))
    refuse_walls(likeliest->sheet ? candidates_of(*likeliest->sheet) : std::vector<PicturePoint>{},
                 *first.fault);
  for (Diagnostic& note : borne_out[0].notes) note.file = name;
  return std::move(borne_out[0]);
}

}  // namespace maze::detail::scan
