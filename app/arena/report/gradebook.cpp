#include <fmt/core.h>

#include <ostream>

#include "arena/report/excerpt.hpp"
#include "arena/report/report.hpp"
#include "base/text.hpp"

namespace maze::arena {
namespace {

/// An apostrophe keeps a spreadsheet from taking the text for a formula.
std::string csv_cell(std::string_view text) {
  std::string cell = detail::printable(text);
  if (detail::trimmed(cell).find_first_of("=+-@") == 0) cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

void write_gradebook(std::ostream& out, const std::vector<Grade>& grades, const Kit& kit) {
  const std::vector<Check> checks = marked_checks(kit);
  out << "submission,passed,total,percent";
  for (const Check check : checks) out << ',' << name_of(check);
  out << ",remark\n";
  for (const Grade& grade : grades) {
    const double share = static_cast<double>(grade.passed) /
                         static_cast<double>(std::max<std::size_t>(grade.total, 1));
    out << fmt::format("{},{},{},{:.0f}", csv_cell(grade.submission), grade.passed, grade.total,
                       100 * share);
    for (const Check check : checks) out << ',' << passes_of(grade, check);
    out << ',' << csv_cell(remark_on(grade)) << '\n';
  }
}

}  // namespace maze::arena
