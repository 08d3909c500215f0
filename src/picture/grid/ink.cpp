#include "picture/grid/ink.hpp"

#include <array>
#include <numeric>

#include "drawing/palette.hpp"

namespace maze::detail {
namespace {

using Histogram = std::array<std::size_t, 256>;

/// The brightness below which a pixel is dark, and that below which it is no longer paper.
struct Thresholds {
  int dark;
  int faint;
};

/// A wall a quarter of a pixel thick that falls on two pixels darkens each by an eighth.
constexpr Thresholds thresholds_between(int darkest, int lightest) {
  return {(darkest + lightest + 1) / 2, lightest - (lightest - darkest) / 8};
}

/// Whether one channel stands far enough above the other two to give the colour its name.
bool stands_out(int channel, int others) {
  return channel - others >= 48 && 3 * others <= 2 * channel;
}

/// The set that a pixel belongs in, or null for paper; and its brightness, or -1 for a mark.
std::pair<PixelSet*, int> tone_of(Pixel pixel, Thresholds thresholds, Ink& ink) {
  const auto on_white = [pixel](int channel) { return 255 - (255 - channel) * pixel.alpha / 255; };
  const int red = on_white(pixel.red);
  const int green = on_white(pixel.green);
  const int blue = on_white(pixel.blue);
  const bool is_orange = 2 * green >= red + blue + 8;  // or brown
  if (stands_out(green, std::max(red, blue))) return {&ink.green, -1};
  if (stands_out(red, std::max(green, blue)) && !is_orange) return {&ink.red, -1};

  const int brightness = (77 * red + 150 * green + 29 * blue) >> 8;
  const int chroma = std::max({red, green, blue}) - std::min({red, green, blue});
  // Paper may be tinted, but not as strongly as a yellow pen.
  if (brightness >= thresholds.faint)
    return {chroma > 96 ? &ink.light_colour : nullptr, brightness};
  // JPEG tints grey by some levels, and a tint that is slight for its darkness looks black.
  const bool is_dark = brightness < thresholds.dark;
  if (chroma < 24 || 5 * chroma < 255 - brightness)
    return {is_dark ? &ink.dark : &ink.faint, brightness};
  const bool is_own_route =
      pixel == Pixel{palette::route.red, palette::route.green, palette::route.blue, 255};
  if (is_dark && !is_own_route) return {&ink.dark_colour, brightness};
  const bool has_hue_of_mark = 2 * (green - std::max(red, blue)) > chroma ||
                               (2 * (red - std::max(green, blue)) > chroma && !is_orange);
  return {has_hue_of_mark ? &ink.mark_edge : &ink.light_colour, brightness};
}

Ink sort_at(const PixelSource& source, Thresholds thresholds, Histogram& histogram) {
  Ink ink(source.size);
  histogram = {};
  source.decode([&](std::ptrdiff_t place, std::ptrdiff_t step, std::span<const Pixel> pixels) {
    for (auto pixel = pixels.begin(); pixel != pixels.end();) {
      // A clean picture has long runs of one colour.
      const auto end =
          std::find_if(pixel, pixels.end(), [&](Pixel next) { return next != *pixel; });
      const auto [set, brightness] = tone_of(*pixel, thresholds, ink);
      if (brightness >= 0)
        histogram[static_cast<std::size_t>(brightness)] += static_cast<std::size_t>(end - pixel);
      for (; pixel != end; ++pixel, place += step) {
        if (set != nullptr) set->add(static_cast<Place>(place));
      }
    }
  });
  // Smoothing leaves at least sixteen levels of grey.
  ink.few_tones = std::ranges::count_if(histogram, [](auto count) { return count > 0; }) < 16;
  return ink;
}

std::size_t count_between(const Histogram& histogram, int one, int other) {
  return std::accumulate(histogram.begin() + std::min(one, other),
                         histogram.begin() + std::max(one, other), std::size_t{0});
}

Thresholds thresholds_of(const Histogram& histogram) {
  const std::size_t stray = count_between(histogram, 0, 256) / 200;  // a speck or a small mark
  int darkest = 0;
  int lightest = 255;
  while (darkest < 255 && count_between(histogram, 0, darkest + 1) <= stray) ++darkest;
  while (lightest > darkest && count_between(histogram, lightest, 256) <= stray) --lightest;
  // Within an eighth of the whole range, both are the paper.
  return thresholds_between(lightest - darkest < 32 ? 0 : darkest, lightest);
}

/// A colour is that of the walls if there is far more of it than of black, and more than a mark.
void take_coloured_walls(Ink& ink, PixelSet& colour) {
  if (colour.count() < std::max({std::size_t{16}, 4 * ink.dark.count(), area(colour.size()) / 50}))
    return;
  ink.dark = ink.dark + colour;
  colour = PixelSet(colour.size());
}

}  // namespace

std::size_t PixelSet::count_touching(const PixelSet& others) const {
  std::size_t count = 0;
  for (int row = 0; row < size_.height && !empty(); ++row) {
    for (int column = 0; column < size_.width; column += 64) {
      const Word here = word_at({row, column});
      if (here == 0) continue;
      const Word west =
          others.word_at({row, column}) << 1U | (others.word_at({row, column - 1}) & 1U);
      count += static_cast<std::size_t>(std::popcount(
          here & (west | others.word_at({row, column + 1}) | others.word_at({row - 1, column}) |
                  others.word_at({row + 1, column}))));
    }
  }
  return count;
}

PixelSet operator+(const PixelSet& a, const PixelSet& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  PixelSet both(a.size_);
  both.count_ = a.count_ + b.count_;
  for (std::size_t word = 0; 64 * word < a.bits_.size(); ++word)
    both.bits_.append(a.bits_.words()[word] | b.bits_.words()[word], 64);
  return both;
}

Ink::Ink(Size size)
    : dark(size),
      faint(size),
      dark_colour(size),
      light_colour(size),
      green(size),
      red(size),
      mark_edge(size) {}

Ink sort_pixels(const PixelSource& source) {
  constexpr Thresholds usual = thresholds_between(0, 255);
  Histogram histogram;
  Ink ink = sort_at(source, usual, histogram);
  const Thresholds own = thresholds_of(histogram);
  // A sixteenth of the range moves no edge, and is not worth decoding the picture again.
  const auto matters = [&](int one, int other) {
    return std::abs(one - other) > 16 && count_between(histogram, one, other) > 0;
  };
  if (matters(own.dark, usual.dark) || matters(own.faint, usual.faint))
    ink = sort_at(source, own, histogram);
  for (PixelSet* colour : {&ink.green, &ink.red, &ink.dark_colour})
    take_coloured_walls(ink, *colour);
  return ink;
}

Ink sort_own_pixels(const PixelSource& source) {
  Histogram histogram;
  // The route, at 120, is the darkest thing on the floor.
  return sort_at(source, {112, thresholds_between(0, 255).faint}, histogram);
}

}  // namespace maze::detail
