#include "formats/symbols/labels.hpp"

#include <algorithm>
#include <array>

#include "formats/common/fields.hpp"
#include "formats/symbols/row_pattern.hpp"
#include "formats/symbols/spacing.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

/// The number that begins a line.
struct LeadingNumber {
  std::size_t value;
  std::size_t end;  // of it and its colon
  std::size_t row;  // where the blanks after it end, or after its separator
};

std::optional<LeadingNumber> leading_number(std::string_view line) {
  const std::size_t begin = std::min(line.find_first_not_of(" \""), line.size());
  std::size_t end = std::min(line.find_first_not_of("0123456789", begin), line.size());
  const auto value = parse_number<std::size_t>(line.substr(begin, end - begin));
  if (line.substr(end).starts_with(':') || line.substr(end).starts_with('"')) ++end;
  if (!value || line.find_first_of(" ,;\t", end) != end) return std::nullopt;
  const std::size_t row = line[end] == ' ' ? line.find_first_not_of(' ', end) : end + 1;
  return LeadingNumber{*value, end, std::min(row, line.size())};
}

/// The lines from `first` on, as far as their numbers count up from 0 or 1.
std::vector<Line> counted_lines(const std::vector<Line>& head, std::size_t first) {
  std::vector<Line> lines;
  for (std::size_t at = first, due = 0; at < head.size(); ++at) {
    const auto number = leading_number(head[at].text);
    if (!number || (at == first ? number->value > 1 : number->value != due)) break;
    due = number->value + 1;
    lines.push_back(head[at]);
  }
  return lines;
}

bool counts_up(const Pieces& labels, std::size_t least) {
  if (labels.size() < least) return false;
  const auto first = parse_number<std::size_t>(labels[0]);
  if (first ? *first > 1 : labels[0] != "A" && labels[0] != "a") return false;
  for (std::size_t i = 1; i < labels.size(); ++i) {
    if (first) {
      const auto number = parse_number<std::size_t>(labels[i]);
      if (number != *first + i && number != (*first + i) % 10) return false;
    } else if (i < 26 &&
               labels[i] != std::string(1, static_cast<char>(labels[0][0] + static_cast<int>(i)))) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool labels_columns(std::string_view line, bool is_expected) {
  const Fields fields(line.substr(0, 100));
  Pieces labels = fields.items;
  if (labels.size() == 1) labels = symbols_in(labels[0]);
  if (line.size() > 100 && !labels.empty()) labels.pop_back();  // it may be cut short
  return counts_up(labels, is_expected ? 2 : 5);
}

bool is_size_of_two_columns(std::string_view line, const std::vector<Line>& below) {
  const Pieces numbers = Fields(sample_of(line)).items;
  if (numbers.size() != 2 || (numbers[0] != "2" && numbers[1] != "2")) return false;
  const auto height = parse_number<std::size_t>(numbers[numbers[0] == "2" ? 1 : 0]);
  const auto text = std::ranges::find_if(below, [](const Line& row) {
    const Pieces fields = Fields(sample_of(row.text)).items;
    return fields.size() != 2 && (fields.size() != 1 || symbols_in(fields[0]).size() != 2);
  });
  const auto has_two = [](const Line& remark) {
    return remark.text.find('2') < remark.text.size();
  };
  const auto rows = static_cast<std::size_t>(text - below.begin());
  return rows > 0 && height && std::min(*height, pattern_lines) == rows &&
         std::none_of(text, below.end(), has_two);
}

bool begins_with_size(std::string_view line, std::size_t width) {
  const std::string_view size = line.substr(0, line.find_first_not_of("0123456789x"));
  const std::size_t by = size.find('x');
  if (by == std::string_view::npos) return false;
  const auto first = parse_number<std::size_t>(size.substr(0, by));
  const auto second = parse_number<std::size_t>(size.substr(by + 1));
  return first > 2U && second > 2U && (first == width || second == width);
}

RowNumbers::RowNumbers(const std::vector<Line>& head) {
  const auto has_row = [](const Line& line) {
    const std::string_view row =
        line.text.substr(leading_number(line.text).value_or(LeadingNumber{}).end);
    return !has_fields(row) || is_repetitive(row);
  };
  std::size_t other_rows = 0;  // numbered lines below them are a list, such as of moves
  for (std::size_t first = 0; first < head.size() && other_rows <= 2; ++first) {
    other_rows += first > 0 && is_repetitive(head[first - 1].text) ? 1U : 0U;
    const std::vector<Line> rows = counted_lines(head, first);
    const bool has_corner = first > 0 && head[first - 1].text.find_first_of(",;\t") == 0 &&
                            labels_columns(head[first - 1].text, true);
    // Without such a sign, 2 and 3 could be the start and the goal.
    const std::size_t least = has_corner ? 1 : 4;
    if (rows.empty() || other_rows > 2 ||
        2 * std::ranges::count_if(rows, has_row) <= std::ssize(rows) ||
        leading_number(rows.back().text).value_or(LeadingNumber{}).value < least)
      continue;
    measure(rows);
    return;
  }
}

void RowNumbers::measure(const std::vector<Line>& rows) {
  constexpr std::size_t unseen = std::string_view::npos;
  std::array columns{unseen, unseen};  // below ten, and from there on
  first_line_ = rows[0].number;
  gap_ = unseen;
  for (const Line& line : rows) {
    const LeadingNumber number = leading_number(line.text).value_or(LeadingNumber{});
    if (line.number == first_line_) next_ = number.value;
    gap_ = std::min(gap_, number.row - number.end);
    std::size_t& column = columns[number.value < 10 ? 0 : 1];
    column = std::min(column, number.row);
  }
  if (columns[0] == columns[1]) column_ = columns[0];
}

std::optional<std::string_view> RowNumbers::row_of(const Line& line) {
  if (!found()) return line.text;
  const auto number = leading_number(line.text);
  if (line.number < first_line_ || !number || number->value != next_) return std::nullopt;
  ++next_;
  const std::size_t begin = column_ != 0 ? std::max(column_, number->end + 1) : number->end + gap_;
  return line.text.substr(std::min(begin, number->row));
}

std::vector<Line> RowNumbers::rows_of(const std::vector<Line>& head) const {
  RowNumbers numbers = *this;
  std::vector<Line> rows;
  for (const Line& line : head) {
    if (const auto row = numbers.row_of(line)) rows.push_back({*row, line.number});
  }
  return rows;
}

}  // namespace maze::detail
