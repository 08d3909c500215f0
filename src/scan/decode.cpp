#include "scan/decode.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <opencv2/imgproc.hpp>

#include <array>
#include <memory>
#include <ostream>

#include "base/peeked_stream.hpp"
#include "base/text.hpp"
#include "model/geometry.hpp"

namespace maze::detail::scan {
namespace {

constexpr std::size_t most_file_bytes = 256'000'000;  // the largest picture, uncompressed
constexpr int svg_side = 1600;  // pixels, so that hairlines and narrow corridors show
constexpr int largest_svg_side = 4000;

template <class Object>
using Owned = std::unique_ptr<Object, decltype([](Object* object) { g_object_unref(object); })>;

/// Where GLib puts an error.
struct Failure {
  Failure() = default;
  Failure(const Failure&) = delete;
  Failure& operator=(const Failure&) = delete;
  ~Failure() { g_clear_error(&error); }

  [[nodiscard]] std::string words() const {
    return printable(trimmed(error == nullptr ? "it has no pixels" : error->message));
  }

  GError* error = nullptr;
};

/// Hears a picture's size before its pixels are decoded, and may stop that or ask for another.
struct SizeGuard {
  std::size_t most_pixels;
  bool scalable;
  cv::Size stated{};

  [[nodiscard]] bool too_large() const {
    return static_cast<std::size_t>(stated.width) * static_cast<std::size_t>(stated.height) >
           most_pixels;
  }

  static void hear(GdkPixbufLoader* loader, int width, int height, SizeGuard* guard) {
    guard->stated = {width, height};
    const int side = std::max({width, height, 1});
    const double factor =
        side > largest_svg_side ? 1.0 * largest_svg_side / side : std::max(1, svg_side / side);
    if (guard->too_large()) {
      gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (guard->scalable) {
      gdk_pixbuf_loader_set_size(loader, cvCeil(factor * width), cvCeil(factor * height));
    }
  }
};

/// The decoders fill in what a file lacks without a word, and a blank would read as open ground.
bool is_cut_short(std::string_view format, std::string_view bytes) {
  const auto byte = [bytes](std::size_t at) -> std::size_t {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
  };
  const auto little_endian = [&](std::size_t at) {
    return byte(at) | byte(at + 1) << 8U | byte(at + 2) << 16U | byte(at + 3) << 24U;
  };
  if (format == "bmp") return bytes.size() < little_endian(2);
  if (format == "webp") return bytes.size() < little_endian(4) + 8;
  if (format != "jpeg") return false;
  // Segments are skipped up to the first scan, since a thumbnail has an end marker of its own.
  std::size_t at = 2;
  while (byte(at) == 0xFF && byte(at + 1) != 0xDA && byte(at + 1) != 0xD9)
    at += byte(at + 1) == 0xFF ? 1 : 2 + (byte(at + 2) << 8U | byte(at + 3));
  return bytes.find("\xFF\xD9", at) == std::string_view::npos;
}

/// Puts white behind a picture, or black if all that it shows is light.
cv::Mat3b on_backdrop(const cv::Mat4b& rgba) {
  std::size_t clear = 0;
  std::size_t dark = 0;
  for (const cv::Vec4b& pixel : rgba) {
    clear += pixel[3] < 128 ? 1U : 0U;
    dark += pixel[3] >= 128 && std::min({pixel[0], pixel[1], pixel[2]}) < 200 ? 1U : 0U;
  }
  const bool all_light =
      5 * clear > rgba.total() && 10 * dark < rgba.total() - clear && 200 * dark < rgba.total();
  const int backdrop = all_light ? 0 : 255;
  cv::Mat3b rgb(rgba.size());
  for (int y = 0; y < rgb.rows; ++y) {
    std::transform(rgba[y], rgba[y] + rgb.cols, rgb[y], [backdrop](const cv::Vec4b& pixel) {
      const auto blend = [&](int channel) {
        return static_cast<uchar>(backdrop + (pixel[channel] - backdrop) * pixel[3] / 255);
      };
      return cv::Vec3b(blend(0), blend(1), blend(2));
    });
  }
  return rgb;
}

cv::Mat3b rgb_of(GdkPixbuf* pixbuf) {
  const cv::Mat pixels(gdk_pixbuf_get_height(pixbuf), gdk_pixbuf_get_width(pixbuf),
                       CV_8UC(gdk_pixbuf_get_n_channels(pixbuf)), gdk_pixbuf_get_pixels(pixbuf),
                       static_cast<std::size_t>(gdk_pixbuf_get_rowstride(pixbuf)));
  return pixels.channels() == 4 ? on_backdrop(pixels) : cv::Mat3b(pixels.clone());
}

}  // namespace

PictureFile::PictureFile(std::istream& in, std::size_t most_pixels)
    : most_pixels_(std::min(most_pixels, limits::scanned_pixels)) {
  PeekedStream file(in, picture_head_bytes);
  const auto kind = picture_kind(file.head());
  if (!kind) throw Error("this is no PNG, JPEG, GIF, BMP, WebP or SVG picture");
  kind_ = *kind;
  if (kind_.name == "png") {
    png_.emplace(file, std::min(most_pixels, limits::tiles));
    return;
  }
  std::array<char, 1U << 16U> piece{};
  while (file.read(piece.data(), piece.size()).gcount() > 0) {
    bytes_.append(piece.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes_.size() > most_file_bytes)
      throw Error(
          concat("the ", kind_.title, " is past the limit of ", counted(most_file_bytes, "byte")));
  }
  if (const auto at = bytes_.rfind(svg_grid_comment);
      kind_.name == "svg" && at != std::string::npos) {
    const std::string_view rest = std::string_view(bytes_).substr(at + svg_grid_comment.size());
    require_readable(rest.substr(0, rest.find(' ')));
  }
}

Bitmap PictureFile::decode() const {
  const std::string_view bytes = png_ ? png_->bytes() : bytes_;
  Failure failure;
  // Naming the format keeps every other decoder away. An SVG gets no address to start from, so it
  // can load nothing but what it holds.
  const Owned<GdkPixbufLoader> loader(
      gdk_pixbuf_loader_new_with_type(std::string(kind_.name).c_str(), &failure.error));
  if (!loader) throw Error(concat("cannot decode a ", kind_.title, ": ", failure.words()));
  SizeGuard guard{most_pixels_, kind_.name == "svg"};
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(SizeGuard::hear), &guard);
  const bool cut_short = is_cut_short(kind_.name, bytes);
  const bool written =
      !cut_short &&
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                              bytes.size(), &failure.error) != 0;
  const bool closed =
      gdk_pixbuf_loader_close(loader.get(), written ? &failure.error : nullptr) != 0;
  if (guard.too_large()) {
    throw Error(concat("the ", kind_.title, " is ", Size{guard.stated.width, guard.stated.height},
                       ", which is past the limit of ", counted(most_pixels_, "pixel")),
                "scale it down");
  }
  if (cut_short)
    throw Error(concat("the ", kind_.title, " is cut short"), "copy or download it again");
  GdkPixbuf* const stored = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!written || !closed || stored == nullptr)
    throw Error(concat("the ", kind_.title, " is damaged: ", failure.words()));

  const Owned<GdkPixbuf> upright(gdk_pixbuf_apply_embedded_orientation(stored));
  if (!upright) throw std::bad_alloc();
  const cv::Mat3b rgb = rgb_of(upright.get());
  return {rgb, guard.scalable ? guard.stated : rgb.size()};
}

void encode(std::ostream& out, const cv::Mat3b& rgb, OverlayFormat format) {
  const Owned<GdkPixbuf> pixbuf(
      gdk_pixbuf_new_from_data(rgb.data, GDK_COLORSPACE_RGB, 0, 8, rgb.cols, rgb.rows,
                               static_cast<int>(rgb.step), nullptr, nullptr));
  const bool png = format == OverlayFormat::png;
  gchar* bytes = nullptr;
  gsize count = 0;
  Failure failure;
  if (gdk_pixbuf_save_to_buffer(pixbuf.get(), &bytes, &count, png ? "png" : "jpeg", &failure.error,
                                png ? "compression" : "quality", png ? "3" : "92", nullptr) == 0)
    throw Error("cannot write the picture: " + failure.words());
  const std::unique_ptr<gchar, decltype(&g_free)> owner(bytes, g_free);
  if (!out.write(bytes, static_cast<std::streamsize>(count)))
    throw Error("cannot write the picture: the output failed");
}

}  // namespace maze::detail::scan
