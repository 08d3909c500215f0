#pragma once

#include "picture/scan/ends.hpp"
#include "picture/scan/reading.hpp"
#include "text/report.hpp"

// Settles the ends of a maze that has been read as tiles.
namespace maze::detail::scan {

/// What the caller says about the ends.
struct Request {
  Choice from;
  Choice to;
  bool need_ends;

  [[nodiscard]] WantedEnds wanted() const { return {!from.given(), !to.given(), need_ends}; }
};

/// The tiles of a clean picture, with ends from the request, its marks or the gaps in its border.
TileMap with_clean_ends(TileMap map, const Request& request, Report& report);

/// The tiles of a sheet, with ends from the request or from the sheet.
TileMap with_sheet_ends(TileMap map, const Sheet& sheet, const Request& request, Report& report);

}  // namespace maze::detail::scan
