#include "picture/scan/answer.hpp"

#include <opencv2/imgproc.hpp>

#include "maze/geometry.hpp"
#include "maze/solve.hpp"
#include "maze/text.hpp"
#include "picture/scan/route.hpp"

namespace maze::detail::scan {
namespace {

constexpr std::size_t most_gaps = 6;

Polygon on_sheet(const Sheet& sheet, const std::vector<PicturePoint>& pixels) {
  Polygon line;
  for (const PicturePoint pixel : pixels) line.push_back(sheet.on_sheet(pixel));
  return line;
}

/// The first pixel of the mask that a line passes over.
std::optional<cv::Point> first_hit(const Polygon& line, const Mask& mask) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    cv::LineIterator pixel(mask, line[i - 1], line[i], 4);
    for (int step = 0; step < pixel.count; ++step, ++pixel) {
      if (**pixel != 0) return pixel.pos();
    }
  }
  return std::nullopt;
}

[[noreturn]] void refuse_walls(const Sheet& sheet, const std::string& message) {
  throw UnclearPicture({.message = message,
                        .hint = "take a sharper picture in even light, or redraw the wall in an "
                                "editor; or choose other ends",
                        .options = {"from=@X,Y", "to=@X,Y"}},
                       UnclearPicture::Doubt::walls, candidates_of(sheet));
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
    refuse_walls(sheet, concat("it is not clear whether the faint line at ",
                               name_of(sheet.in_picture(*hit)), " is a wall"));
}

/// Only a crisp picture can show for certain that there is no route.
void require_sure_of_no_route(const Sheet& sheet, const std::string& from) {
  if (sheet.crisp) return;
  refuse_walls(sheet,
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

void require_sure_of_routes(const Sheet& sheet, const TileMap& map) {
  if (map.grid.ends().starts.empty() || map.grid.ends().goals.empty()) return;
  for (const PictureRoute& route : on_tiles(map, {}).routes) {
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
    refuse_walls(sheet,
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
        sheet, "the outer wall is broken in many places, so other walls may be too faint as well");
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

}  // namespace

std::optional<TileMap> settled_tiles(const PictureReading& reading, const Request& request,
                                     Report& report) {
  for (const std::string& note : reading.notes) report.note({}, note);
  if (!reading.tiles) return std::nullopt;
  if (!reading.sheet) return with_clean_ends(*reading.tiles, request, report);
  TileMap map = with_sheet_ends(*reading.tiles, *reading.sheet, request, report);
  require_sure_of_routes(*reading.sheet, map);
  return map;
}

PictureSolution answer(const PictureReading& reading, const Request& request, Report& report,
                       const Progress& progress) {
  const auto map = settled_tiles(reading, request, report);
  return map ? on_tiles(*map, progress) : on_pixels(*reading.sheet, request, report);
}

}  // namespace maze::detail::scan
