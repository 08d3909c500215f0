#include "maze/pairs.hpp"

#include <unordered_map>

#include "formats/common/fields.hpp"
#include "formats/common/readers.hpp"
#include "maze/geometry.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "model/names.hpp"

namespace maze {

using namespace detail;

namespace {

constexpr std::size_t most_pairs = 10'000'000;

class PairReader {
 public:
  PairReader(const Layout& layout, Report& report) : layout_(layout), report_(report) {
    const Graph* graph = layout.graph();
    if (graph == nullptr || graph->cells()) return;
    for (Place room = 0; room < graph->place_count(); ++room) {
      names_.push_back(graph->name(room));
      rooms_.emplace(names_[room], room);
    }
  }

  /// `A1 B2`, or `1,2 3,4` with any separators.
  void read_plain(const Line& line) {
    fields_.split(line.text);
    const auto& items = fields_.items;
    if (!rooms_.empty() && items.size() == 2) {
      list_.pairs.push_back({place(spot_of(line, items[0]), std::string(items[0])),
                             place(spot_of(line, items[1]), std::string(items[1]))});
    } else if (rooms_.empty() && items.size() == 4) {
      const std::size_t row = column_first_ ? 1 : 0;
      list_.pairs.push_back({position(line, items[row], items[1 - row]),
                             position(line, items[2 + row], items[3 - row])});
    } else {
      report_.error({line}, "this line is not two places",
                    rooms_.empty() ? "write them like 1,2 3,4" : "write two room names");
    }
  }

  /// bucket, map, width, height, start x, start y, goal x, goal y, length
  void read_scenario(const Line& line) {
    fields_.split(line.text);
    const auto length = parse_decimal(fields_.items.back());
    if (fields_.items.size() < 9 || !length) {
      return report_.error({line}, "this is not a scenario's line",
                           "it has nine fields: bucket, map, width, height, x, y, x, y, length");
    }
    const auto last = std::span(fields_.items).last(7);  // the map's name may hold blanks
    const Grid* grid = layout_.grid();
    if (grid == nullptr || parse_number<int>(last[0]) != grid->columns() ||
        parse_number<int>(last[1]) != grid->rows()) {
      report_.fail(spot_of(line, last[0]), concat("this scenario is for a map of ", last[0], 'x',
                                                  last[1], " tiles, which the maze is not"));
    }
    list_.pairs.push_back({position(line, last[3], last[2]), position(line, last[5], last[4])});
    list_.stated_lengths.push_back(*length);
  }

  /// Takes a line above the first pair for a title, unless it could be a damaged pair.
  bool read_title(const Line& line) {
    fields_.split(line.text);
    const auto& items = fields_.items;
    if (!rooms_.empty() && !caseless_) caseless_.emplace(names_);
    const auto places = std::ranges::count_if(items, [this](std::string_view field) {
      return caseless_ ? caseless_->find(field).has_value()
                       : field.find_first_of("(-0123456789") == 0;
    });
    const std::string first = ascii_lower(items[0]);
    const bool is_heading = first == "from" || first == "start" || first == "source";
    if (caseless_ ? 2 * places >= std::ssize(items) || (items.size() == 2 && !is_heading)
                  : places > 1)
      return false;
    note_title(report_, line);
    if (!caseless_ && items.size() == 4) {
      const auto names_column = [](std::string_view name) {
        const std::string lower = ascii_lower(name);
        return lower.find('x') != std::string::npos || lower.find("col") != std::string::npos ||
               lower == "c1";
      };
      column_first_ = names_column(items[0]) && !names_column(items[1]);
      if (column_first_)
        report_.note({line}, "going by this heading, each place has its column first");
    }
    return true;
  }

  PairList& list() { return list_; }

 private:
  Place position(const Line& line, std::string_view row, std::string_view column) {
    // A wall is a place too: it has no route, and the other pairs can still be answered.
    const Position at{parse_number<int>(row).value_or(-1), parse_number<int>(column).value_or(-1)};
    if (const Grid* grid = layout_.grid(); grid != nullptr && grid->contains(at))
      return grid->place(at);
    return place(spot_of(line, row.data() < column.data() ? row : column),
                 concat(row, ',', column));
  }

  Place place(const Spot& spot, const std::string& name) {
    if (const Grid* grid = layout_.grid()) {  // as in (1,2)
      if (const auto at = parse_position(name); at && grid->contains(*at)) return grid->place(*at);
    }
    if (const auto room = rooms_.find(name); room != rooms_.end()) return room->second;
    if (!rooms_.empty() && !caseless_) caseless_.emplace(names_);
    if (const auto room = caseless_ ? caseless_->find(name) : std::nullopt) return *room;
    try {
      return layout_.place(name);
    } catch (const Error& error) {
      report_.error(spot, error.cause().message, Hint::of(error));
      return no_place;
    }
  }

  const Layout& layout_;
  Report& report_;
  std::unordered_map<std::string, Place> rooms_;
  Names names_{folded};
  std::optional<CaselessNames> caseless_;
  bool column_first_ = false;
  Fields fields_;
  PairList list_;
};

}  // namespace

PairList read_pairs(std::istream& in, const std::string& name, const Layout& layout) {
  Report report(name);
  LineReader lines(in, report);
  PairReader reader(layout, report);
  lines.enter_fence();
  const auto is_scenario = [&layout](const Line& line) {
    return layout.grid() != nullptr && ascii_lower(Fields(line.text).items[0]) == "version";
  };
  auto line = lines.next_filled();
  for (std::size_t titles = 0;
       line && titles < most_titles && !is_scenario(*line) && reader.read_title(*line); ++titles) {
    line = lines.next_filled();
  }
  const bool scenario = line && is_scenario(*line);
  if (scenario) line = lines.next_filled();
  for (; line; line = lines.next_filled()) {
    if (reader.list().pairs.size() == most_pairs)
      report.fail({*line}, "past the limit of " + counted(most_pairs, "pair"));
    scenario ? reader.read_scenario(*line) : reader.read_plain(*line);
  }
  report.throw_errors();
  reader.list().notes = report.take();
  return std::move(reader.list());
}

}  // namespace maze
