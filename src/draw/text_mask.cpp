#include "base/bits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "draw/painter.hpp"
#include "maze/image.hpp"

namespace maze {

using namespace detail;

Grid text_mask(const std::string& text, const Warn& warn) {
  constexpr std::size_t most_letters = 60;
  if (trimmed(text).empty()) throw Error("the text of a mask is empty");
  if (printable(text) != text)
    throw Error("the text of a mask is one line, without control characters");
  if (character_count(text) > most_letters)
    throw Error(concat("the text of a mask is past the limit of ", most_letters, " characters"));
  constexpr double em = 200;
  const Text line{{em, 2 * em}, text, {em, palette::black, Face::bold_sans}, align::left, 30'000};
  const Size size{static_cast<int>(Painter::bitmap({1, 1}).measure(line).x + 2 * em),
                  static_cast<int>(3 * em)};
  Painter painter = Painter::bitmap(size);
  painter.paint({{}, {line}});
  painter.finish(warn);
  Bits ink;
  for (int y = 0; y < size.height; ++y) {
    for (const std::uint32_t pixel : painter.row(y)) ink.push_back((pixel & 0xFFU) < 128);
  }
  return {size, std::move(ink).take()};
}

}  // namespace maze
