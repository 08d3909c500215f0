#include "maze/geometry.hpp"

#include <ostream>

#include "maze/text.hpp"

namespace maze {

void append(std::string& text, Position part) { text += concat(part.row, ',', part.column); }

std::ostream& operator<<(std::ostream& out, Position position) { return out << concat(position); }

void append(std::string& text, Size part) { text += concat(part.width, 'x', part.height); }

std::optional<Position> parse_position(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto row = parse_number<int>(trimmed(text.substr(0, comma)));
  const auto column = parse_number<int>(trimmed(text.substr(comma + 1)));
  if (!row || !column) return std::nullopt;
  return Position{*row, *column};
}

}  // namespace maze
