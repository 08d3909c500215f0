#include "picture/paint/png_writer.hpp"

#include <ostream>

#include "formats/common/picture_kind.hpp"
#include "maze/limits.hpp"
#include "picture/decode/png_errors.hpp"

namespace maze::detail {
namespace {

class PngEncoder {
 public:
  explicit PngEncoder(std::ostream& out) : out_(out) {}
  PngEncoder(const PngEncoder&) = delete;
  PngEncoder& operator=(const PngEncoder&) = delete;
  ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

  /// Runs `calls(png, info)`. The stream is written to outside libpng, so that it may throw.
  void run(auto&& calls) {
    if (info_ == nullptr) throw std::bad_alloc();
    errors_.guard(png_, [&] {
      png_set_write_fn(png_, &pending_, keep, [](png_structp) {});
      calls(png_, info_);
    });
    if (!(out_ << pending_)) throw Error("cannot write the picture: the output failed");
    pending_.clear();
  }

 private:
  static void keep(png_structp png, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(data, data + size);
  }

  std::ostream& out_;
  PngErrors errors_{"cannot write the PNG: "};
  png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, &errors_, PngErrors::on_error,
                                             PngErrors::on_warning);
  png_infop info_ = png_create_info_struct(png_);
  std::string pending_;
};

}  // namespace

void write_png_rows(std::ostream& out, const Painter::IndexedImage& image, std::string grid_text) {
  PngEncoder encoder(out);
  std::vector<png_color> colours;
  colours.reserve(image.palette.size());
  for (const auto& [red, green, blue] : image.palette) colours.push_back({red, green, blue});
  std::string key(grid_chunk_key);
  png_text text{};
  text.compression = PNG_TEXT_COMPRESSION_NONE;
  text.key = key.data();
  text.text = grid_text.data();
  encoder.run([&](png_structp png, png_infop info) {
    png_set_user_limits(png, limits::tiles, limits::tiles);
    png_set_IHDR(png, info, static_cast<png_uint_32>(image.size.width),
                 static_cast<png_uint_32>(image.size.height),
                 colours.empty() || colours.size() > 4 ? 8 : 2,
                 colours.empty() ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_PALETTE, 0, 0, 0);
    if (!colours.empty()) {
      png_set_PLTE(png, info, colours.data(), static_cast<int>(colours.size()));
      png_set_compression_level(png, 2);  // only huge pictures have a palette, so speed counts
    }
    if (!grid_text.empty()) png_set_text(png, info, &text, 1);
    png_write_info(png, info);
    png_set_packing(png);
  });
  for (int y = 0; y < image.size.height; ++y) {
    const std::uint8_t* row = image.row(y).data();
    encoder.run([row](png_structp png, png_infop /*info*/) { png_write_row(png, row); });
  }
  encoder.run([](png_structp png, png_infop /*info*/) { png_write_end(png, nullptr); });
}

}  // namespace maze::detail
