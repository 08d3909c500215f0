// Grids of symbols that are pasted from a program: `[[0, 1], [0, 0]]`, `{"#S#", "#E#"}`.
#include <utility>

#include "formats/common/whole_text.hpp"
#include "formats/symbols/symbol_sheet.hpp"
#include "maze/unicode.hpp"

namespace maze::detail {
namespace {

/// Innermost lists that follow each other.
struct ListRun {
  std::vector<Pieces> lists{};
  std::size_t begin = 0;  // in the text
  std::size_t end = 0;
  bool is_nested = false;  // it is the first thing in another list
  bool is_quoted = true;   // every item

  /// Whether each item is a whole row, as in `["#S#", "#E#"]` or `[list("#S#"), list("#E#")]`.
  [[nodiscard]] bool holds_strings() const {
    const bool in_one_line = lists.size() == 1 || std::ranges::all_of(lists, [](auto& list) {
                               return list.size() == 1;
                             });
    return is_quoted && in_one_line && symbols_in(lists[0][0]).size() > 1;
  }
  [[nodiscard]] Pieces strings() const {
    Pieces all;
    for (const Pieces& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
  }
  [[nodiscard]] Size size() const {
    if (!holds_strings())
      return {static_cast<int>(lists[0].size()), static_cast<int>(lists.size())};
    return {static_cast<int>(character_count(lists[0][0])), static_cast<int>(strings().size())};
  }
  /// Not `m[3][4]`, the arguments of a call, or a list of words.
  [[nodiscard]] bool could_be_grid() const {
    if (holds_strings()) {
      const Pieces rows = strings();
      return rows.size() > 1 && 2 * std::ranges::count_if(rows, is_repetitive) > std::ssize(rows);
    }
    return is_nested ? area(size()) > 1 : size().width > 2 && size().height > 1;
  }
};

/// Finds the lists in source code, without knowing its language.
class ListScanner {
 public:
  explicit ListScanner(std::string_view text) : text_(text) {}

  /// The runs that could be grids, the largest first.
  std::vector<ListRun> scan() {
    while (at_ < text_.size()) step();
    end_run();
    std::ranges::stable_sort(runs_, std::greater{}, [](auto& run) { return area(run.size()); });
    return std::move(runs_);
  }

  /// After `scan`: where the last list that was left open begins.
  [[nodiscard]] std::optional<std::size_t> unclosed() const {
    return opened_.empty() ? std::nullopt : std::optional(opened_.back());
  }

 private:
  static bool is_one_of(char letter, std::string_view letters) {
    return std::ranges::find(letters, letter) != letters.end();
  }
  [[nodiscard]] char letter(std::size_t at) const { return at < text_.size() ? text_[at] : '\n'; }
  void skip_past(std::string_view end) {
    at_ = std::min(text_.find(end, at_ + 1), text_.size()) + end.size();
  }

  void step() {
    const char here = text_[at_];
    const bool hash_is_tile = is_innermost_ && is_one_of(letter(at_ + 1), ",]})");
    if (const auto [code, bytes] = decode(text_, at_); is_blank(code)) {
      at_ += bytes;
    } else if ((here == '#' && !hash_is_tile) || (here == '/' && letter(at_ + 1) == '/')) {
      skip_past("\n");
    } else if (here == '/' && letter(at_ + 1) == '*') {
      skip_past("*/");
    } else if (is_one_of(here, "[{(")) {
      open();
    } else if (is_one_of(here, "]})")) {
      close();
    } else if (here == ',' || here == ';') {
      if (is_innermost_ && !after_item_ && here == ',') items_.push_back(text_.substr(at_, 0));
      after_item_ = false;
      ++at_;
    } else if (!opened_.empty() && (here == '"' || here == '\'')) {
      read_string();
    } else {
      read_word();
    }
  }

  void open() {
    opened_.push_back(at_++);
    items_.clear();
    is_innermost_ = true;
    is_quoted_ = true;
    after_item_ = false;
  }

  void close() {
    ++at_;
    if (opened_.empty()) return end_run();
    const std::size_t begin = opened_.back();
    opened_.pop_back();
    if (!std::exchange(is_innermost_, false)) {
      // Brackets round one row, as in `Row({1, 0})`, do not end the run.
      if (run_.lists.empty() || begin < run_.begin) end_run();
      return;
    }
    if (items_.empty()) return;  // as in `new int[]`
    if (!run_.lists.empty() && opened_.size() != depth_) end_run();
    if (run_.lists.empty()) {
      const bool is_first =
          !opened_.empty() &&
          trimmed(text_.substr(opened_.back(), begin - opened_.back()).substr(0, 100)).size() == 1;
      run_ = {.begin = begin, .is_nested = is_first};
    }
    depth_ = opened_.size();
    run_.is_quoted = run_.is_quoted && is_quoted_;
    run_.end = at_;
    run_.lists.push_back(items_);
    // A list of whole rows is complete, whatever code follows it. Rows of words follow each other.
    if (opened_.empty() && run_.lists.size() == 1 && run_.holds_strings() && run_.could_be_grid() &&
        letter(text_.find_first_not_of(" \t\n,", at_)) != text_[begin])
      end_run();
  }

  void read_string() {
    std::size_t end = at_ + 1;
    for (; letter(end) != text_[at_] && letter(end) != '\n'; ++end)
      end += letter(end) == '\\' ? 1U : 0U;
    std::string_view item = text_.substr(at_ + 1, end - at_ - 1);
    while (item.ends_with("\\n") || item.ends_with("\\r")) item.remove_suffix(2);
    add_item(item);
    at_ = end + 1;
  }

  void read_word() {
    const std::size_t begin = at_;
    const std::string_view stops = opened_.empty() ? " \t\n,;[]{}()" : " \t\n,;[]{}()\"'";
    for (++at_; !is_one_of(letter(at_), stops);) ++at_;
    const std::string_view word = text_.substr(begin, at_ - begin);
    if (opened_.empty() && is_one_of('=', word)) end_run();
    is_quoted_ = false;
    add_item(word);
  }

  void add_item(std::string_view item) {
    if (is_innermost_) items_.push_back(item);
    after_item_ = true;
  }

  void end_run() {
    if (!run_.lists.empty() && run_.could_be_grid()) runs_.push_back(std::move(run_));
    run_ = {};
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<std::size_t> opened_;
  Pieces items_;  // of the innermost list
  bool is_innermost_ = false;
  bool is_quoted_ = false;
  bool after_item_ = false;
  ListRun run_;
  std::size_t depth_ = 0;  // of the run's lists
  std::vector<ListRun> runs_;
};

/// The lines before and after a run.
std::vector<std::string_view> text_around(std::string_view text, const ListRun& run) {
  std::vector<std::string_view> lines;
  for (std::string_view part : {text.substr(0, run.begin), text.substr(run.end)}) {
    while (!part.empty() && lines.size() < most_remarks) {
      lines.push_back(part.substr(0, part.find('\n')));
      part.remove_prefix(std::min(part.size(), lines.back().size() + 1));
    }
  }
  return lines;
}

}  // namespace

bool holds_array(std::string_view text) {
  const auto lacks = [text](char bracket) { return text.find(bracket) == std::string_view::npos; };
  if (lacks('[') && lacks('{') && lacks('(')) return false;
  // The first list may go on past the end of this text.
  const std::string closed = concat(text.substr(0, 200'000), "\n]]");
  const std::vector<ListRun> runs = ListScanner(closed).scan();
  if (runs.empty()) return false;
  // Not a maze with a list beside it, such as its route.
  std::size_t typed_rows = 0;
  for (const std::string_view line : text_around(closed, runs[0])) {
    const bool is_code = line.find_first_of("[]{}()=\"") != std::string_view::npos;
    typed_rows += !is_code && trimmed(line).size() > 3 && is_repetitive(line) ? 1U : 0U;
  }
  return typed_rows < 2 ||
         (runs[0].size().width > 3 && std::cmp_less(typed_rows, runs[0].size().height));
}

void read_symbol_array(const ReadContext& in, SymbolSheet& sheet) {
  const WholeText file(in);
  const auto locate = [&file](std::string_view piece) {
    const bool in_file = piece.data() != nullptr;
    return in_file ? file.spot(static_cast<std::size_t>(piece.data() - file.text().data()))
                   : Spot{};
  };
  ListScanner scanner(file.text());
  const std::vector<ListRun> runs = scanner.scan();
  if (runs.empty() || (scanner.unclosed() &&
                       file.text().find_first_of("]})", runs[0].end) == std::string_view::npos)) {
    in.report.fail(file.spot(scanner.unclosed().value_or(0)), "this list is never closed",
                   "is the file cut short?");
  }
  const ListRun& grid = runs[0];
  if (runs.size() > 1 && std::min(runs[1].size().width, runs[1].size().height) > 2) {
    in.report.fail(file.spot(std::max(grid.begin, runs[1].begin)), "a second grid begins here",
                   "a file can hold only one maze");
  }
  for (const std::string_view line : text_around(file.text(), grid)) sheet.remarks().add(line);
  if (grid.holds_strings()) return sheet.add_strings(grid.strings(), locate);
  for (const Pieces& row : grid.lists) {
    if (row.size() != grid.lists[0].size()) {
      in.report.fail(locate(row[0]),
                     concat("this row has ", counted(row.size(), "tile"), ", but the first has ",
                            grouped(grid.lists[0].size())),
                     "all rows must have the same length");
    }
    sheet.add_row(row, locate);
  }
}

}  // namespace maze::detail
