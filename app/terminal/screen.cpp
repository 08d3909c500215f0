#include "terminal/screen.hpp"

#include "maze/plan.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::terminal {

namespace {

char32_t in_ascii(char32_t glyph) {
  constexpr std::u32string_view symbols = U"█░·•★╫↑→↓←▶─│☆↗↘↙↖║═";
  constexpr std::string_view stand_ins = R"(#:.o*H^>v<>-|-/\/\|=)";
  if (glyph < 0x80) return glyph;
  if (const std::size_t at = symbols.find(glyph); at != std::u32string_view::npos)
    return static_cast<char32_t>(stand_ins[at]);
  if (glyph >= U'⠀' && glyph <= U'⣿') return '#';
  return glyph >= U'─' && glyph <= U'╿' ? '+' : '?';
}

}  // namespace

Screen::Screen(Size size, bool unicode)
    : size_(size), unicode_(unicode), clip_{{}, size}, cells_(area(size)) {}

const Screen::Cell& Screen::at(Position position) const {
  return cells_[place_in(size_, position)];
}

Screen::Cell* Screen::cell_at(Position at) {
  const bool shows = contains(size_, at) && contains(clip_.size, {at.row - clip_.corner.row,
                                                                  at.column - clip_.corner.column});
  return shows ? &cells_[place_in(size_, at)] : nullptr;
}

int Screen::write(Position at, std::string_view text, Style style) {
  const std::string safe = printable(text);
  Cell* last = nullptr;
  for (std::size_t offset = 0; offset < safe.size();) {
    const auto [code, bytes] = decode(safe, offset);
    offset += bytes;
    if (display_width(code) == 0) {
      if (unicode_ && last != nullptr) last->marks += code;
      continue;
    }
    if (at.column >= size_.width) break;
    const char32_t glyph = unicode_ ? code : in_ascii(code);
    const int width = display_width(glyph);
    const bool is_cut = width == 2 && at.column + 1 == size_.width;
    last = cell_at(at);
    for (int half = 0; half < width; ++half, ++at.column) {
      if (Cell* cell = cell_at(at)) *cell = {is_cut ? U' ' : (half == 0 ? glyph : 0), style};
    }
  }
  return at.column;
}

std::string Screen::text() const {
  std::string all;
  for (int row = 0; row < size_.height; ++row) {
    for (int column = 0; column < size_.width; ++column) {
      const Cell& cell = at({row, column});
      if (cell.glyph != 0) append_utf8(all, cell.glyph);
      for (const char32_t mark : cell.marks) append_utf8(all, mark);
    }
    while (all.ends_with(' ')) all.pop_back();
    all += '\n';
  }
  return all;
}

}  // namespace maze::terminal
