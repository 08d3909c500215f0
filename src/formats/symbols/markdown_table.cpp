// Grids of symbols that are written as a Markdown table.
#include <set>

#include "formats/symbols/labels.hpp"
#include "formats/symbols/symbol_sheet.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

bool is_table_line(const Line& line) {
  const std::string_view text = trimmed(line.text);
  return text.size() > 2 && text.starts_with('|') && text.ends_with('|');
}

Pieces table_cells(const Line& line) {
  const std::string_view text = trimmed(line.text);
  Pieces cells;
  SymbolSpacing{SymbolSpacing::Kind::separated, '|'}.cut(text.substr(1, text.size() - 2), cells);
  return cells;
}

/// Whether it is `|---|:-:|`, which stands below the heading.
bool is_table_rule(const Line& line) {
  return line.text.find_first_not_of("|-: ") == std::string_view::npos &&
         std::ranges::all_of(table_cells(line), [](std::string_view cell) {
           return cell.find('-') != std::string_view::npos;
         });
}

/// A table must have a heading, so people may put the first row there.
bool is_table_heading(const Pieces& cells) {
  const auto shown = shown_part(cells);
  std::string line;
  for (const std::string_view cell : shown) line += concat(cell, ' ');
  const auto is_word = [](std::string_view cell) { return symbols_in(cell).size() > 1; };
  return labels_columns(line, true) ||
         (std::ranges::all_of(shown, is_word) &&
          std::set(shown.begin(), shown.end()).size() == shown.size());
}

/// Whether the first cell of every row is its number.
bool has_numbered_rows(const std::vector<Line>& head, std::size_t heading, bool has_corner) {
  std::string column;
  for (const Line& line : head) {
    if (line.number > heading && is_table_line(line) && !is_table_rule(line))
      column += concat(table_cells(line)[0], ' ');
  }
  return labels_columns(column, has_corner);
}

}  // namespace

bool holds_table(const std::vector<Line>& head) {
  const auto first = std::ranges::find_if(head, is_table_line);
  const auto end = std::find_if_not(first, head.end(), is_table_line);
  const auto is_drawn = [](const Line& line) { return is_repetitive(line.text); };
  // Drawn walls have an edge above their first such line, and a legend has its maze beside it.
  if (end - first < 3 || std::count_if(head.begin(), first, is_drawn) > 1 ||
      std::count_if(end, head.end(), is_drawn) > 1 ||
      (first != head.begin() && first[-1].number + 1 == first->number && is_drawn(first[-1])))
    return false;
  const std::size_t width = table_cells(*first).size();
  return width > 1 && is_table_rule(first[1]) && std::count_if(first, end, is_table_rule) == 1 &&
         table_cells(first[1]).size() == width && table_cells(first[2]).size() == width;
}

void read_markdown_table(const ReadContext& in, SymbolSheet& sheet) {
  std::size_t heading = 0;
  std::size_t width = 0;
  std::size_t last = 0;
  bool is_numbered = false;
  while (const auto line = in.lines.next_filled()) {
    if (!is_table_line(*line)) {
      sheet.remarks().add(line->text);
      if (heading == 0) note_title(in.report, *line);
      if (heading != 0 && line->number > last + most_remarks) report_long_footer(in.report, *line);
      continue;
    }
    Pieces cells = table_cells(*line);
    if (heading == 0) {
      heading = line->number;
      width = cells.size();
    } else if (line->number != last + 1 || cells.size() != width) {
      in.report.fail({*line},
                     concat("this does not continue the table of ", counted(width, "column")),
                     "its rows must follow each other and have the same length");
    }
    last = line->number;
    if (last == heading && is_table_heading(cells)) {
      is_numbered = has_numbered_rows(in.lines.peek(10), heading, cells[0].empty());
      in.report.note({*line}, is_numbered ? "skipped the table's heading and its row numbers"
                                          : "skipped the table's heading");
    } else if (last != heading + 1) {
      if (is_numbered) cells.erase(cells.begin());
      sheet.add_row(*line, cells);
    }
  }
}

}  // namespace maze::detail
