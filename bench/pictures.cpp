#include <sstream>

#include "bench.hpp"
#include "scan/camera/camera.hpp"

namespace maze::bench {
namespace {

void add_photo(const std::string& label, const std::function<test::Print()>& print) {
  const std::string job = "picture/" + label;
  const test::Shot phone = test::phone_shot({4000, 3000});
  add(job + ", decoding", "ours", [=]() -> Work {
    return [jpeg = test::Photo(print(), phone).jpeg()] { return test::decoded(jpeg).total(); };
  });
  add(job + ", solving", "ours", [=]() -> Work {
    return [jpeg = test::Photo(print(), phone).jpeg()] {
      std::istringstream in(jpeg);
      return solve_picture(Picture(in, "photo")).routes[0].moves.value();
    };
  });
  compare({"A 12-megapixel photo of " + label + ": solving / decoding", job + ", solving/ours",
           job + ", decoding/ours", 10, Ratio::Wanted::at_most});
}

/// A PNG with a pixel to a tile, as other programs make them.
std::string clean_png() {
  const Grid grid = test::with_openings(carved(Algorithm::kruskal, 2001));
  cv::Mat3b rgb(grid.rows(), grid.columns());
  Place tile = 0;
  for (cv::Vec3b& pixel : rgb) pixel = cv::Vec3b::all(grid.is_open(tile++) ? 255 : 0);
  return test::encoded(rgb, "png");
}

}  // namespace

void register_pictures() {
  add_photo("a square maze",
            [] { return test::square_print(test::with_openings(carved(Algorithm::kruskal, 61))); });
  add_photo("a round maze", [] { return test::round_print(12, 1); });
  for (const auto& [runner, options] :
       {std::pair{"read_png", LoadOptions{.picture_reader = read_png_document}},
        {"read_picture", {.picture_reader = read_picture}}}) {
    add("picture/clean", runner, [options = options]() -> Work {
      return [options, png = clean_png()] {
        std::istringstream in(png);
        return read_document(in, "clean", options).layout.place_count();
      };
    });
  }
  compare({"A clean PNG: read_picture / read_png", "picture/clean/read_picture",
           "picture/clean/read_png", 1.1, Ratio::Wanted::at_most});
}

}  // namespace maze::bench
