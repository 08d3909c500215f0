// A picture's file of any format, its pixels, and the way back from pixels to a file.
#pragma once

#include <opencv2/core.hpp>

#include <iosfwd>
#include <mutex>
#include <optional>
#include <string>

#include "formats/common/picture_kind.hpp"
#include "maze/scan.hpp"
#include "picture/decode/png_decoder.hpp"

namespace maze::detail::scan {

/// An upright picture with nothing transparent.
struct Bitmap {
  cv::Mat3b rgb;
  cv::Size own_size;          ///< That of `rgb`, except for an SVG, which is rendered to suit
  double most_detail = 16e6;  ///< The most pixels in which it is worth looking at
  bool is_opaque = false;     ///< It is a PNG that needed no backdrop
  std::string grid_text{};    ///< What our own SVG or PDF says of its maze
};

/// The bytes of a picture.
class PictureFile {
 public:
  /// Throws `Error` if it is no picture, or far too long for one.
  PictureFile(std::istream& in, std::size_t most_pixels, std::optional<int> page = {});
  static const PictureFile& of(const Picture& picture) { return *picture.file_; }

  [[nodiscard]] const PictureKind& kind() const { return kind_; }
  /// In the picture's own pixels. Only a PNG need not be decoded for it.
  [[nodiscard]] cv::Size2d size() const {
    return png_ ? cv::Size(png_->size().width, png_->size().height) : decode().own_size;
  }
  /// Null for any other kind.
  [[nodiscard]] const PngFile* png() const { return png_ ? &*png_ : nullptr; }
  /// The file is decoded once, and all callers share the pixels, so they must not change them.
  /// Throws `Error` if the file is damaged or, before decoding it, if it has too many pixels; and
  /// if decoding costs far more than the size of the picture and of the file explain.
  [[nodiscard]] Bitmap decode() const;

 private:
  PictureKind kind_;
  std::size_t most_pixels_;
  std::optional<int> page_;
  std::optional<PngFile> png_;
  std::string bytes_;
  mutable std::mutex decoding_;
  mutable std::optional<Bitmap> bitmap_;
};

void encode(std::ostream& out, const cv::Mat3b& rgb, OverlayFormat format);

}  // namespace maze::detail::scan
