#include "formats/own/room_header.hpp"

#include "formats/common/fields.hpp"
#include "model/form.hpp"

namespace maze::detail {
namespace {

using Items = std::vector<std::string_view>;

bool is_count(const Items& items) {
  return items.size() == 1 && items[0].find_first_not_of("0123456789") == std::string_view::npos;
}

bool has_star(const Items& items) {
  return std::find(items.begin() + 1, items.end(), "*") != items.end();
}

bool is_row_sized(const Items& items) { return items.size() == 5 || items.size() == 6; }

/// Whether the fields name the four directions, as a table's first line does, in any order.
bool names_directions(const Items& items) {
  if (!is_row_sized(items)) return false;
  std::vector<Direction> named;
  for (std::size_t field = 1; field < jump_field; ++field) {
    if (const auto direction = parse_direction(items[field])) named.push_back(*direction);
  }
  return std::ranges::is_permutation(named, directions);
}

/// Drops a line of column names from above the rows. A room may as well lead to rooms that are
/// named N, E, S and W, and then those have rows too.
void skip_column_names(std::vector<Line>& lines, std::vector<Items>& head, Report& report) {
  const auto first = std::ranges::find_if(head, names_directions);
  if (first == head.end() || std::any_of(head.begin(), first, has_star)) return;
  const auto has_row = [&head](std::string_view name) {
    return std::ranges::any_of(head, [name](const Items& row) { return row[0] == name; });
  };
  if (std::all_of(first->begin() + 1, first->begin() + jump_field, has_row)) return;
  const auto line = lines.begin() + (first - head.begin());
  for (const Direction direction : directions) {
    const std::string_view name = (*first)[index_of(direction) + 1];
    if (parse_direction(name) != direction)
      report.fail(spot_of(*line, name),
                  "the columns must be North, East, South and West, in this order");
  }
  report.note({*line}, "took this line for the names of the columns");
  lines.erase(line);
  head.erase(first);
}

/// How many of the first lines are titles. Above the count, any line without `*` is one. Without a
/// count, a line of five or six words has to be taken for a row.
std::size_t title_count(const std::vector<Items>& head) {
  const auto first_row = std::find_if(head.begin(), head.end(), has_star);
  const auto count = std::find_if(head.begin(), first_row, is_count);
  return static_cast<std::size_t>(
      (count != first_row ? count : std::find_if(head.begin(), first_row, is_row_sized)) -
      head.begin());
}

void read_count(const Line& line, std::string_view digits, RoomHeader& header, Report& report) {
  const auto count = parse_number<std::size_t>(digits);
  if (!count || *count > limits::rooms) {
    report.fail(spot_of(line, digits), too_many_rooms(),
                "this line should give the number of rooms");
  }
  header.count = *count;
  header.count_line.emplace(line);
}

}  // namespace

RoomHeader read_room_header(const ReadContext& in) {
  std::vector<Line> lines = in.lines.peek(50);
  const std::size_t after_head = lines.empty() ? 0 : lines.back().number + 1;
  std::vector<Items> head;
  head.reserve(lines.size());
  for (const Line& line : lines) head.push_back(Fields(line.text).items);

  skip_column_names(lines, head, in.report);

  RoomHeader header;
  std::size_t at = 0;
  for (const std::size_t titles = title_count(head); at < titles; ++at)
    header.titles.emplace_back(lines[at]);
  if (at < head.size() && is_count(head[at])) {
    read_count(lines[at], head[at][0], header, in.report);
    for (++at; at < head.size() && head[at].size() == 1 && header.ends.size() < 2; ++at)
      header.ends.emplace_back(lines[at]);
  }
  if (header.ends.size() == 1) {
    in.report.error({header.ends[0].line()}, "the header names one room, but needs two",
                    "after the count, give the start and the destination, each on its own line");
    header.ends.clear();
  }

  std::vector<std::size_t> widths;
  for (std::size_t row = at; row < head.size(); ++row) {
    if (is_row_sized(head[row])) widths.push_back(head[row].size());
  }
  // Six wins a tie, as it is likelier that a field is missing than that one is too many.
  widths.insert(widths.begin(), 6);
  header.fields = widths.size() == 2 ? widths[1] : most_common(widths);

  const auto rows = head.begin() + static_cast<std::ptrdiff_t>(at);
  const bool has_empty_fields = std::any_of(lines.begin(), lines.end(), [](const Line& line) {
    return Fields(line.text).hole.has_value();
  });
  if (!has_empty_fields && head.end() - rows > 2 && std::none_of(rows, head.end(), has_star) &&
      2 * widths.size() < head.size() - at) {
    in.report.fail(
        {lines[at]},
        "these rows seem to list each room's neighbours without saying in which direction they lie",
        "a row is: name, North, East, South, West, jump, with * where there is none");
  }
  const std::size_t first_row = at < lines.size() ? lines[at].number : after_head;
  while (in.lines.line_number() + 1 < first_row) in.lines.next();
  return header;
}

}  // namespace maze::detail
