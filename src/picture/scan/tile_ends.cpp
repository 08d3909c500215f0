#include "picture/scan/tile_ends.hpp"

#include "formats/common/border_gaps.hpp"
#include "maze/text.hpp"

namespace maze::detail::scan {
namespace {

Place named_tile(const Grid& grid, std::string_view what, const std::string& name) {
  try {
    return Layout(grid).place(name);
  } catch (const Error& error) {
    throw Error(concat("the chosen ", what, " will not do: ", error.cause().message),
                "a tile is ROW,COLUMN, and a pixel of the picture is @X,Y");
  }
}

/// The marks, and the middle of each run of open tiles in the border.
std::vector<PicturePoint> tile_candidates(const TileMap& map) {
  const Grid& grid = map.grid;
  std::vector<Place> tiles = grid.ends().starts;
  tiles.insert(tiles.end(), grid.ends().goals.begin(), grid.ends().goals.end());
  for (const Place gap : gaps_of(grid)) {
    if (std::ranges::find(tiles, gap) == tiles.end()) tiles.push_back(gap);
  }
  std::vector<PicturePoint> candidates;
  candidates.reserve(tiles.size());
  for (const Place tile : tiles) candidates.push_back(map.centre(grid.position(tile)));
  return candidates;
}

}  // namespace

TileMap with_clean_ends(TileMap map, const Request& request, Report& report) {
  const auto choose = [&](std::string_view what, const Choice& choice, std::vector<Place>& places) {
    if (choice.tile) places = {named_tile(map.grid, what, *choice.tile)};
    if (!choice.pixel) return;
    const auto tile = map.open_tile_near(cv::Point(choice.pixel->x, choice.pixel->y));
    if (!tile) throw off_the_maze(*choice.pixel, tile_candidates(map));
    places = {*tile};
  };
  // A gap that has been pointed at is taken, which leaves the other one for the other end.
  Ends ends = map.grid.ends();
  if (request.from.pixel) choose("start", request.from, ends.starts);
  if (request.to.pixel) choose("goal", request.to, ends.goals);
  try {
    ends = with_gaps_as_ends(map.grid.with_ends(ends), request.wanted(), "green and red", report)
               .ends();
  } catch (const Error& error) {
    throw doubt(error.cause().message, tile_candidates(map));
  }
  choose("start", request.from, ends.starts);
  choose("goal", request.to, ends.goals);
  map.grid = map.grid.with_ends(std::move(ends));
  return map;
}

TileMap with_sheet_ends(TileMap map, const Sheet& sheet, const Request& request, Report& report) {
  const auto given = [&](std::string_view what, const Choice& choice) -> std::vector<End> {
    if (choice.pixel) return {end_at(sheet, *choice.pixel)};
    if (!choice.tile) return {};
    const Place tile = named_tile(map.grid, what, *choice.tile);
    return {{sheet.on_sheet(map.centre(map.grid.position(tile)))}};
  };
  const SheetEnds found =
      find_ends(sheet, {given("start", request.from), given("goal", request.to)}, request.wanted());
  if (!found.note.empty()) report.note({}, found.note);

  const auto tiles_of = [&](const Choice& choice, const std::vector<End>& ends) {
    if (choice.tile) return std::vector{Layout(map.grid).place(*choice.tile)};
    std::vector<Place> tiles;
    for (const End& end : ends) {
      const auto tile = map.open_tile_near(mapped(sheet.to_picture, end.at), end.in_gap);
      if (!tile) throw off_the_maze(sheet.in_picture(end.at), candidates_of(sheet));
      tiles.push_back(*tile);
    }
    return tiles;
  };
  map.grid =
      map.grid.with_ends({tiles_of(request.from, found.starts), tiles_of(request.to, found.goals)});
  return map;
}

}  // namespace maze::detail::scan
