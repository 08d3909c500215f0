#include "picture/decode/ink.hpp"

#include <array>
#include <numeric>

namespace maze::detail {
namespace {

using Histogram = std::array<std::size_t, 256>;

/// Whether one channel stands far above the other two.
bool stands_out(int channel, int second, int third) {
  return channel - std::max(second, third) >= 48 && 3 * std::max(second, third) <= 2 * channel;
}

/// Whether a colour is a mark's, faded into the paper by smoothing.
bool is_rim_of_mark(int red, int green, int blue) {
  const int paleness = std::min({red, green, blue});
  return paleness >= 48 && (green - std::max(red, blue) >= 40 ||
                            (red - std::max(green, blue) >= 40 && 2 * green < red + blue));
}

Ink sort_at(const PixelSource& source, int threshold, Histogram& histogram) {
  Ink ink{source.size, Bits(area(source.size)), {}, {}};
  const auto mark = [&ink](Bits& marks, Place pixel) {
    marks.grow_to(ink.dark.size());
    marks.set(pixel);
  };
  source.decode([&](Position first, int step, std::span<const Pixel> pixels) {
    Place place = place_in(ink.size, first);
    for (const Pixel pixel : pixels) {
      const auto on_white = [pixel](int channel) {
        return pixel.alpha == 255 ? channel : 255 - (255 - channel) * pixel.alpha / 255;
      };
      const int red = on_white(pixel.red);
      const int green = on_white(pixel.green);
      const int blue = on_white(pixel.blue);
      if (stands_out(green, red, blue)) {
        mark(ink.green, place);
      } else if (stands_out(red, green, blue) && 2 * green < red + blue) {  // not orange or brown
        mark(ink.red, place);
      } else if (!is_rim_of_mark(red, green, blue)) {
        const int brightness = (77 * red + 150 * green + 29 * blue) >> 8;
        ++histogram[static_cast<std::size_t>(brightness)];
        if (brightness < threshold) ink.dark.set(place);
      }
      place += static_cast<Place>(step);
    }
  });
  return ink;
}

std::size_t count_between(const Histogram& histogram, int low, int high) {
  return std::accumulate(histogram.begin() + std::min(low, high),
                         histogram.begin() + std::max(low, high), std::size_t{0});
}

/// The darkest and the lightest brightness that more than a stray pixel has.
std::pair<int, int> range_of(const Histogram& histogram) {
  const std::size_t stray = count_between(histogram, 0, 256) / 200;
  int darkest = 0;
  int lightest = 255;
  while (darkest < 255 && count_between(histogram, 0, darkest + 1) <= stray) ++darkest;
  while (lightest > darkest && count_between(histogram, lightest, 256) <= stray) --lightest;
  return {darkest, lightest};
}

/// Walls that are drawn in green or red are no marks: there is more of them than of dark ink.
void take_coloured_walls(Ink& ink, Bits& colour, const Histogram& histogram) {
  std::size_t coloured = 0;
  for (const Word word : colour.words()) coloured += static_cast<std::size_t>(std::popcount(word));
  if (coloured < 16 || coloured < 4 * count_between(histogram, 0, 128) ||
      50 * coloured < ink.dark.size())
    return;
  for (std::size_t pixel = 0; pixel < colour.size(); ++pixel) {
    if (colour[pixel]) ink.dark.set(pixel);
  }
  colour = Bits();
}

}  // namespace

Ink sort_pixels(const PixelSource& source, std::optional<int> threshold) {
  constexpr int middle = 128;
  Histogram histogram{};
  Ink ink = sort_at(source, threshold.value_or(middle), histogram);
  if (threshold) return ink;

  const auto [darkest, lightest] = range_of(histogram);
  const int own = (darkest + lightest + 1) / 2;
  if (lightest - darkest >= 32 && count_between(histogram, own, middle) > 0) {
    Histogram again{};
    ink = sort_at(source, own, again);
  }
  const int margin = (lightest - darkest) / 8;
  ink.soft = count_between(histogram, darkest + margin + 1,
                           std::max(darkest + margin + 1, lightest - margin)) > 0;
  take_coloured_walls(ink, ink.green, histogram);
  take_coloured_walls(ink, ink.red, histogram);
  return ink;
}

}  // namespace maze::detail
