#include "model/source_map.hpp"

#include <algorithm>

namespace maze::detail {

void SourceMap::add_row(std::size_t line, std::size_t first_column, std::size_t step) {
  const auto continues = [&](const Run& run) {
    return run.first_line + (rows_ - run.first_row) == line && run.first_column == first_column &&
           run.step == step;
  };
  if (runs_.empty() || !continues(runs_.back())) runs_.push_back({rows_, line, first_column, step});
  ++rows_;
}

void SourceMap::add_row(std::size_t line, std::span<const std::size_t> columns) {
  const std::size_t step = columns.size() > 1 ? columns[1] - columns[0] : 1;
  const bool even =
      std::adjacent_find(columns.begin(), columns.end(), [step](std::size_t a, std::size_t b) {
        return b - a != step;
      }) == columns.end();
  if (!even) uneven_[rows_].assign(columns.begin(), columns.end());
  add_row(line, columns.front(), even ? step : 0);
}

Location SourceMap::locate(Place place, std::size_t field) const {
  const std::size_t row = place / places_per_row_;
  const std::size_t item = place % places_per_row_ + field;
  if (row >= rows_) return {};
  const Run& run = *std::prev(std::partition_point(
      runs_.begin(), runs_.end(), [row](const Run& r) { return r.first_row <= row; }));
  const auto uneven = uneven_.find(row);
  return {run.first_line + (row - run.first_row),
          uneven != uneven_.end() ? uneven->second.at(item) : run.first_column + item * run.step};
}

}  // namespace maze::detail
