#pragma once

#include <cstdint>

#include "picture/scan/masks.hpp"

// Takes the paper and the light out of a picture, and leaves what was drawn on it.
namespace maze::detail::scan {

enum class Polarity : std::uint8_t { dark_walls, light_walls };

/// What walls may be, the likelier first. They are usually thinner than the ground between them.
std::vector<Polarity> likely_polarities(const cv::Mat3b& rgb);

/// Whether a picture is strong specks all over. Each would be studied as a mark or a wall, for
/// minutes.
bool is_noise(const cv::Mat3b& rgb);

/// Whether enough of a picture has a strong colour for that to be the walls'.
bool is_colourful(const cv::Mat3b& rgb);

/// The picture in grey, white where it has the colour of both points and darker the more it
/// differs. Empty if they have different colours, as two marks have.
cv::Mat3b floor_as_paper(const cv::Mat3b& rgb, std::array<cv::Point, 2> points);

/// A light card on a dark ground, with the card's colour in place of the ground. Empty if there is
/// no such card.
cv::Mat3b card_alone(const cv::Mat3b& rgb);

/// How each pixel differs from the paper around it, from 0 to 255.
struct Contrast {
  cv::Mat1b strength;  ///< In the channel that differs most
  cv::Mat1b neutral;   ///< In the channel that differs least, so it is low for a pure colour
  int usual = 0;       ///< The strength along the middle of a typical line
  bool even = false;   ///< Whether the paper is one flat tone, as on a screen or in a good scan
  bool crisp = false;  ///< Whether it is free of blur and noise, so that every pixel is meant
};

Contrast contrast_of(const cv::Mat3b& rgb, Polarity polarity);

}  // namespace maze::detail::scan
