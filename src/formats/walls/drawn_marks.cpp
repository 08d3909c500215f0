#include "formats/walls/drawn_marks.hpp"

#include "formats/symbols/spacing.hpp"
#include "maze/text.hpp"

namespace maze::detail {

void DrawnMarks::add_line(std::string_view line) {
  constexpr std::string_view no_marks = " +-|_.:";
  for (std::size_t at = 0; (at = line.find_first_not_of(no_marks, at)) != std::string_view::npos;) {
    const std::string_view symbol = first_symbol(line.substr(at));
    if (symbols_.size() < no_symbol && !symbols_.contains(symbol)) symbols_.emplace(symbol);
    at += symbol.size();
  }
}

void DrawnMarks::take_legend(const Remarks& remarks) {
  stated_ = remarks.roles([this](std::string_view symbol) {
    return symbols_.contains(symbol) ? Use::rare : Use::none;
  });
  std::erase_if(stated_, [](const auto& entry) { return entry.second == Role::wall; });
}

void DrawnMarks::confirm_legend(const Remarks& remarks, Report& report) const {
  DrawnMarks whole = *this;
  whole.take_legend(remarks);
  const DrawnMarks unstated(given_);
  std::vector<std::string> taken;
  for (const std::string& symbol : symbols_) {
    const char letter = letter_for(symbol);
    if (whole.letter_for(symbol) != letter) {
      report.fail({},
                  concat("the legend for ", quote(symbol), " is too far from the top to be used"),
                  {"name the marks", {"start", "goal"}});
    }
    if (letter == '\0' || letter == unstated.letter_for(symbol)) continue;
    const std::string_view end = letter == 'S' ? "the start" : "the goal";
    taken.push_back(concat(quote(symbol), " for ", letter == ' ' ? "open ground" : end));
  }
  if (!taken.empty()) report.note({}, "with the file's legend, took " + listed(taken));
}

char DrawnMarks::letter_for(std::string_view symbol) const {
  const auto is_in = [symbol](std::string_view list) {
    return list.find(symbol) != std::string_view::npos;
  };
  if (is_in(given_.goal)) return 'G';
  if (is_in(given_.start)) return 'S';
  const auto stated = stated_.find(symbol);
  Role role = stated != stated_.end() ? stated->second : Role::unknown;
  // A drawing does not count its letters, so it could not tell these from a typo.
  if (role == Role::unknown && !is_in("abf")) role = role_of_letter(symbol);
  if (role == Role::unknown || role == Role::unclear) return '\0';
  if (role < Role::start || !(role == Role::start ? given_.start : given_.goal).empty()) return ' ';
  // Beside `X = exit`, an `E` is something else.
  const auto has_role = [role](const auto& entry) { return entry.second == role; };
  if (stated == stated_.end() && std::ranges::any_of(stated_, has_role)) return '\0';
  return role == Role::start ? 'S' : 'G';
}

}  // namespace maze::detail
