#include "picture/scan/decode.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <opencv2/imgproc.hpp>

#include <array>
#include <cstdlib>
#include <memory>
#include <ostream>

#include "formats/common/peeked_stream.hpp"
#include "maze/text.hpp"
#include "picture/scan/budget.hpp"
#include "picture/scan/header.hpp"

namespace maze::detail::scan {
namespace {

constexpr std::size_t most_file_bytes = 256'000'000;  // the largest picture, uncompressed
constexpr int svg_side = 1600;  // pixels, so that hairlines and narrow corridors show
constexpr int largest_svg_side = 4000;
constexpr std::size_t cheap_pixels = 1'000'000;  // decoded in an instant, whatever they hold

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

std::span<std::byte> bytes_of(const cv::Mat& continuous) {
  return {reinterpret_cast<std::byte*>(continuous.data),
          continuous.total() * continuous.elemSize()};
}

/// What the decoding process sends first. Unless there is a fault, the rows of pixels follow.
struct Decoded {
  int own_width = 0;  ///< As the file states it
  int own_height = 0;
  int width = 0;  ///< Upright, and for an SVG as it was rendered
  int height = 0;
  int channels = 0;
  std::array<char, 300> fault{};
};

/// The work of the decoding process.
struct Decoding {
  const PictureKind& kind;
  std::string_view bytes;
  std::size_t most_pixels;
  int largest_side = largest_svg_side;
  const BudgetedJob::Send* send = nullptr;
  Decoded result{};

  void send_result() const { (*send)(std::as_bytes(std::span(&result, 1))); }

  void fail(const std::string& fault) {
    fault.copy(result.fault.data(), result.fault.size() - 1);
    send_result();
  }

  static void hear_size(GdkPixbufLoader* loader, int width, int height, Decoding* self) {
    self->result.own_width = width;
    self->result.own_height = height;
    if (1.0 * width * height > static_cast<double>(self->most_pixels)) {
      self->send_result();
      std::_Exit(0);  // not every loader can be told to stop
    }
    if (self->kind.name != "svg") return;
    const int side = std::max({width, height, 1});
    const double factor =
        side > self->largest_side ? 1.0 * self->largest_side / side : std::max(1, svg_side / side);
    gdk_pixbuf_loader_set_size(loader, cvCeil(factor * width), cvCeil(factor * height));
  }

  void operator()(const BudgetedJob::Send& to_parent) {
    send = &to_parent;
    Failure failure;
    // Naming the format keeps every other decoder away. An SVG gets no address to start from, so it
    // can load nothing but what it holds. The loader ends with the process.
    GdkPixbufLoader* const loader =
        gdk_pixbuf_loader_new_with_type(std::string(kind.name).c_str(), &failure.error);
    if (loader == nullptr)
      return fail(concat("cannot decode a ", kind.title, ": ", failure.words()));
    g_signal_connect(loader, "size-prepared", G_CALLBACK(hear_size), this);
    if (gdk_pixbuf_loader_write(loader, reinterpret_cast<const guchar*>(bytes.data()), bytes.size(),
                                &failure.error) == 0 ||
        gdk_pixbuf_loader_close(loader, &failure.error) == 0 ||
        gdk_pixbuf_loader_get_pixbuf(loader) == nullptr)
      return fail(concat("the ", kind.title, " is damaged: ", failure.words()));
    const Owned<GdkPixbuf> upright(
        gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader)));
    if (!upright) return fail("there is not enough memory for this picture");
    const cv::Mat pixels(gdk_pixbuf_get_height(upright.get()), gdk_pixbuf_get_width(upright.get()),
                         CV_8UC(gdk_pixbuf_get_n_channels(upright.get())),
                         gdk_pixbuf_get_pixels(upright.get()),
                         static_cast<std::size_t>(gdk_pixbuf_get_rowstride(upright.get())));
    result.width = pixels.cols;
    result.height = pixels.rows;
    result.channels = pixels.channels();
    send_result();
    if (pixels.isContinuous()) return to_parent(bytes_of(pixels));
    for (int y = 0; y < pixels.rows; ++y) to_parent(bytes_of(pixels.row(y)));
  }
};

void require_within(const PictureKind& kind, std::uint64_t width, std::uint64_t height,
                    std::size_t most_pixels) {
  if (width * height <= most_pixels) return;
  throw Error(ErrorCode::too_large,
              concat("the ", kind.title, " is ", width, 'x', height,
                     ", which is past the limit of ", counted(most_pixels, "pixel")),
              "scale it down");
}

/// What an honest picture may cost. The base is enough to render the largest SVG, and the rates are
/// several times those of a photo, or of an SVG that is all fine lines.
Budget budget_for(const PictureKind& kind, std::size_t pixels, std::size_t file_bytes) {
  const bool is_svg = kind.name == "svg";
  return {std::max(1.1, 250e-9 * static_cast<double>(pixels)) +
              (is_svg ? 5e-6 : 1e-7) * static_cast<double>(file_bytes),
          std::max<std::size_t>(150'000'000, 20 * pixels) + (is_svg ? 100 : 4) * file_bytes};
}

/// A shadow or a blur is no part of a maze, and each takes seconds to render.
void turn_off_filters(std::string& svg) {
  const std::size_t end = svg.rfind("</svg");
  if (end != std::string::npos && svg.find("filter") != std::string::npos)
    svg.insert(end, "<style>*{filter:none!important}</style>");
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

/// Gives nothing if the job ends before it has sent the picture.
std::optional<Bitmap> receive_bitmap(const BudgetedJob& job, const Decoding& decoding) {
  Decoded decoded;
  if (!job.receive(std::as_writable_bytes(std::span(&decoded, 1)))) return std::nullopt;
  require_within(decoding.kind, static_cast<std::uint64_t>(decoded.own_width),
                 static_cast<std::uint64_t>(decoded.own_height), decoding.most_pixels);
  if (decoded.fault[0] != '\0') throw Error(printable(decoded.fault.data()));
  const cv::Mat pixels(decoded.height, decoded.width, CV_8UC(decoded.channels));
  if (!job.receive(bytes_of(pixels))) return std::nullopt;
  Bitmap bitmap{pixels.channels() == 4 ? on_backdrop(pixels) : cv::Mat3b(pixels), pixels.size()};
  if (decoding.kind.name != "svg") return bitmap;
  bitmap.own_size = {decoded.own_width, decoded.own_height};
  // A short file has few walls. What is fine in it is a pattern, and would take seconds to study.
  constexpr double pixels_per_byte = 2000;
  bitmap.most_detail = std::clamp(pixels_per_byte * static_cast<double>(decoding.bytes.size()),
                                  1.0 * svg_side * svg_side, bitmap.most_detail);
  return bitmap;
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
  if (kind_.name != "svg") return;
  if (const auto at = bytes_.rfind(svg_grid_comment); at != std::string::npos) {
    const std::string_view rest = std::string_view(bytes_).substr(at + svg_grid_comment.size());
    require_readable(rest.substr(0, rest.find(' ')));
  }
  turn_off_filters(bytes_);
}

Bitmap PictureFile::decode() const {
  const std::string_view bytes = png_ ? png_->bytes() : bytes_;
  const PictureHeader header = png_ ? PictureHeader{static_cast<std::uint64_t>(png_->size().width),
                                                    static_cast<std::uint64_t>(png_->size().height)}
                                    : header_of(kind_.name, bytes);
  require_within(kind_, header.width, header.height, most_pixels_);
  // What is missing would be left blank, and read as open ground.
  if (header.is_cut_short)
    throw Error(concat("the ", kind_.title, " is cut short"), "copy or download it again");
  const std::size_t pixels = header.width * header.height;
  if (pixels > cheap_pixels && pixels / header.most_pixels_per_byte > bytes.size()) {
    throw Error(concat("the ", kind_.title, " says that it is ", header.width, 'x', header.height,
                       ", but holds far too little for that"));
  }

  Budget budget = budget_for(kind_, pixels, bytes.size());
  for (Decoding decoding{kind_, bytes, most_pixels_};;) {
    BudgetedJob job(budget, std::ref(decoding));
    if (auto bitmap = receive_bitmap(job, decoding)) return std::move(*bitmap);
    const BudgetedJob::End end = job.wait();
    const bool lacks_memory = end == BudgetedJob::End::out_of_memory;
    if (!lacks_memory && end != BudgetedJob::End::out_of_time)
      throw Error(concat("the ", kind_.title, " is damaged: its decoder failed"));
    if (kind_.name != "svg" || decoding.largest_side == svg_side) {
      throw Error(concat("the ", kind_.title, " takes far more ", lacks_memory ? "memory" : "time",
                         " to decode than a picture of its size should"),
                  "save it as a plain PNG");
    }
    // Each layer that is clipped, masked or translucent takes a canvas, so a smaller one may do.
    decoding.largest_side = svg_side;
    budget.seconds /= 3;
  }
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
