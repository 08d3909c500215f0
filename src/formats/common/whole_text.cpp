#include "formats/common/whole_text.hpp"

namespace maze::detail {

WholeText::WholeText(const ReadContext& in) : first_line_(in.lines.line_number() + 1) {
  constexpr std::size_t most_bytes = std::size_t{1} << 30U;
  while (const auto line = in.lines.next()) {
    if (text_.size() + line->text.size() > most_bytes)
      in.report.fail({{{}, line->number}}, "JSON or source code is past the limit of 1 GiB");
    text_ += line->text;
    text_ += '\n';
  }
}

Spot WholeText::spot(std::size_t offset) const {
  if (text_.empty()) return {};
  const std::string_view before = text().substr(0, std::min(offset, text_.size() - 1));
  const std::size_t begin = before.rfind('\n') + 1;  // npos wraps round to 0
  const auto lines = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
  return {{text().substr(begin, text_.find('\n', begin) - begin), first_line_ + lines},
          before.size() - begin};
}

}  // namespace maze::detail
