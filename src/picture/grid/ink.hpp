// Sorts the pixels of a clean picture by their tone, at a bit a pixel.
#pragma once

#include "base/bits.hpp"
#include "maze/geometry.hpp"
#include "picture/decode/png_decoder.hpp"

namespace maze::detail {

/// Some of the pixels of a picture. An empty set takes no memory.
class PixelSet {
 public:
  explicit PixelSet(Size size) : size_(size) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] bool contains(Position at) const { return !empty() && bits_[place_in(size_, at)]; }
  /// The 64 pixels of a row from a column on. There are none outside the picture.
  [[nodiscard]] Word word_at(Position at) const {
    if (empty() || !maze::contains(size_, at)) return 0;
    return bits_at(bits_.words(), place_in(size_, at)) &
           low_bits(static_cast<std::size_t>(size_.width - at.column));
  }
  /// How many of these pixels have one of the others beside, above or below them.
  [[nodiscard]] std::size_t count_touching(const PixelSet& others) const;

  /// The pixel must not be in the set yet.
  void add(Place pixel) {
    if (count_++ == 0) bits_.grow_to(area(size_));
    bits_.set(pixel);
  }
  /// The union of two sets that share no pixel.
  friend PixelSet operator+(const PixelSet& a, const PixelSet& b);

 private:
  Size size_;
  Bits bits_;
  std::size_t count_ = 0;
};

/// What is on the paper. No pixel is in two of the sets.
struct Ink {
  explicit Ink(Size size);

  PixelSet dark;          ///< Black or dark grey, or whichever colour most walls have
  PixelSet faint;         ///< Light grey: a smoothed edge, a hairline or a ruling
  PixelSet dark_colour;   ///< Such as a blue wall, or a blue route
  PixelSet light_colour;  ///< Such as a heat map
  PixelSet green;
  PixelSet red;
  PixelSet mark_edge;      ///< Green or red that is smoothed into the paper
  bool few_tones = false;  ///< As in a map that a program has written pixel by pixel
};

/// Sorts by the picture's own range of brightness. Transparent pixels are seen against white.
Ink sort_pixels(const PixelSource& source);
/// Sorts one of our own pictures, whose colours are known.
Ink sort_own_pixels(const PixelSource& source);

}  // namespace maze::detail
