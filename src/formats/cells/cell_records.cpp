#include "formats/cells/cell_records.hpp"

#include <tuple>

#include "maze/geometry.hpp"

namespace maze::detail {

void CellRecords::add(Position at, unsigned walls, Location where) {
  const std::size_t most = std::min(in_.most_tiles, limits::rooms);
  if (records_.size() >= most || static_cast<std::size_t>(std::max(at.row, at.column)) >= most)
    in_.report.fail({{{}, where.line}}, past_limit(most, "room"), {},
                    most == in_.most_tiles ? ErrorCode::too_large : ErrorCode::other);
  size_ = {std::max(size_.width, at.column + 1), std::max(size_.height, at.row + 1)};
  records_.push_back({at, walls, static_cast<std::uint32_t>(where.line),
                      static_cast<std::uint32_t>(where.column)});
}

Graph CellRecords::graph() {
  in_.report.throw_errors();
  if (records_.empty()) in_.report.fail({}, "there is no record of a cell");
  put_in_order();
  std::vector<Links> links;
  links.reserve(records_.size());
  for (const Record& record : records_) {
    links.push_back(links_of(record));
    if (in_.map != nullptr && record.line != 0) in_.map->add_row(record.line, record.column, 0);
  }
  in_.report.throw_errors();
  return {std::move(links), size_};
}

void CellRecords::put_in_order() {
  for (Record& record : records_) {
    if (rows_ == Rows::upwards) record.at.row = size_.height - 1 - record.at.row;
  }
  std::ranges::stable_sort(records_, {}, [](const Record& record) {
    return std::pair(record.at.row, record.at.column);
  });
  Place cell = 0;
  for (; cell < records_.size() && records_[cell].at == position_in(size_, cell);) ++cell;
  if (cell > 0 && cell < records_.size() && records_[cell].at == records_[cell - 1].at) {
    in_.report.fail({{{}, records_[cell].line}},
                    concat("cell ", records_[cell].at, " has two records"));
  }
  if (cell < area(size_)) {
    in_.report.fail({}, concat("cell ", position_in(size_, cell), " has no record"),
                    concat("the others span ", size_, " cells; is the file cut short?"));
  }
}

Links CellRecords::links_of(const Record& record) {
  Links links;
  for (const Direction direction : directions) {
    if ((record.walls & wall_bit(direction)) != 0) continue;
    const Position next = record.at + direction;
    if (!contains(size_, next)) {
      gaps_.push_back(place_in(size_, record.at));
    } else if ((records_[place_in(size_, next)].walls & wall_bit(opposite(direction))) != 0) {
      in_.report.error({{{}, record.line}},
                       concat("cell ", record.at, " is open to the ", name_of(direction),
                              ", but cell ", next, " has a wall there"),
                       "both cells must record the wall between them; these are row,column");
    } else {
      links.passages[index_of(direction)] = place_in(size_, next);
    }
  }
  return links;
}

}  // namespace maze::detail
