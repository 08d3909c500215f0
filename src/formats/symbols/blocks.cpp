// Grids of symbols: chooses how their rows are read, and writes them.
#include <sstream>

#include "formats/common/writers.hpp"
#include "formats/symbols/legend.hpp"
#include "formats/symbols/outer_wall.hpp"
#include "formats/symbols/symbol_lines.hpp"
#include "maze/plan.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

Grid read_with(ReadContext in, const RowChoice& choice, const std::vector<std::string>& above) {
  if (choice.skip_lines > in.lines.line_number() && !in.skip_lines)
    in.report.note({}, concat("took the rows to begin on line ", *choice.skip_lines + 1));
  in.skip_lines = choice.skip_lines;
  in.spaced = choice.spaced;
  if (choice.skip_lines) in.lines.skip_to(*choice.skip_lines);
  SymbolSheet sheet(in);
  for (const std::string& line : above) sheet.remarks().add(line);
  read_symbol_lines(in, sheet);
  for (const std::string& line : in.lines.skipped()) sheet.remarks().add(line);
  return sheet.maze();
}

/// What one choice makes of the lines that the reader has at hand, which are all of a small file.
/// Missing ends do not count against it, since options can give them.
Grid read_sample(const ReadContext& in, RowChoice choice) {
  const std::string_view text = in.lines.window();
  std::istringstream sample(
      std::string(in.lines.is_exhausted() ? text : text.substr(0, text.rfind('\n'))));
  Report report("");
  LineReader lines(sample, report);
  if (choice.skip_lines) *choice.skip_lines -= std::min(*choice.skip_lines, in.lines.line_number());
  return read_with({lines,
                    report,
                    {in.wanted.start, in.wanted.goal, false},
                    nullptr,
                    in.most_tiles,
                    in.legend,
                    in.chosen,
                    in.opened},
                   choice, in.lines.skipped());
}

/// The one choice that gives a maze, or any if they all give the same. Otherwise it throws.
RowChoice choose_rows(const ReadContext& in, const std::vector<RowChoice>& choices) {
  if (choices.size() == 1) return choices[0];
  std::vector<RowChoice> possible;
  std::vector<Grid> mazes;
  Hint hint(choose_a_reading);
  for (const RowChoice& choice : choices) {
    std::vector<Reading> readings;
    try {
      readings = {{.rows = drawn_part(mazes.emplace_back(read_sample(in, choice)), {})}};
    } catch (const Error& error) {
      readings = error.cause().readings;
    }
    if (!readings.empty()) possible.push_back(choice);
    for (Reading& reading : readings) {
      if (choice.skip_lines != in.skip_lines)
        reading.options.push_back(concat("skip_lines=", *choice.skip_lines));
      if (choice.spaced != in.spaced)
        reading.options.push_back(concat("spaced=", *choice.spaced ? "yes" : "no"));
      hint.readings.push_back(std::move(reading));
    }
  }
  if (possible.empty()) return choices[0];  // whose error is then reported
  if (possible.size() == 1 ||
      (!mazes.empty() && std::ranges::count(mazes, mazes[0]) == std::ssize(possible)))
    return possible[0];
  in.report.fail({},
                 possible[0].spaced != possible[1].spaced
                     ? "every second column is blank, and may only space the others"
                     : "the file does not tell on which line the rows begin",
                 std::move(hint));
}

/// Whether the text is read as this maze, with nothing to go by but itself.
bool reads_back(const std::string& text, const Grid& grid) {
  try {
    std::istringstream in(text);
    Report report("");
    LineReader lines(in, report);
    const WantedEnds any{true, true, false};
    return detect_format({lines, report}) == Format::csv &&
           read_blocks({lines, report, any}) == grid;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Grid read_blocks(const ReadContext& in) {
  SymbolSheet sheet(in);
  in.lines.look_ahead(3);
  if (holds_array(in.lines.window())) {
    read_symbol_array(in, sheet);
  } else if (holds_table(in.lines.peek(most_titles + 10))) {
    read_markdown_table(in, sheet);
  } else {
    return read_with(in, choose_rows(in, plausible_row_choices(in, sheet)), {});
  }
  for (const std::string& line : in.lines.skipped()) sheet.remarks().add(line);
  return sheet.maze();
}

void write_blocks(std::ostream& out, const Grid& grid) {
  // Editors strip spaces from the ends of lines, so they serve only inside a closed border.
  write_grid(out, grid,
             {.wall = '#', .open = has_open_edge(grid) ? '.' : ' ', .start = 'S', .goal = 'E'});
  if (has_way_round(grid)) out << "outside = open\n";
}

void write_csv(std::ostream& out, const Grid& grid) {
  std::ostringstream rows;
  write_grid(rows, grid, {.wall = '1', .open = '0', .start = '2', .goal = '3', .separator = ','});
  const std::string text = std::move(rows).str();
  out << text;
  // Bare numbers suit games best, so there is a legend only where they would not tell.
  if (!reads_back(text, grid))
    out << "# wall=1 open=0 start=2 goal=3" << (has_way_round(grid) ? " outside=open\n" : "\n");
}

}  // namespace maze::detail
