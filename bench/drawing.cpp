#include <cmath>
#include <ostream>

#include "bench.hpp"
#include "maze/image.hpp"

namespace maze::bench {
namespace {

/// Counts what is written to it, and keeps none of it.
class Counter : public std::streambuf {
 public:
  std::size_t bytes = 0;

 private:
  std::streamsize xsputn(const char* /*text*/, std::streamsize count) override {
    bytes += static_cast<std::size_t>(count);
    return count;
  }
  int_type overflow(int_type letter) override {
    ++bytes;
    return letter;
  }
};

std::size_t size_of_picture(const Layout& layout, PictureFormat format,
                            const DrawOptions& options) {
  Counter counter;
  std::ostream out(&counter);
  draw(out, layout, format, options);
  return counter.bytes;
}

/// Each of these has 270,000 cells, to within one part in a hundred.
GenerateOptions large(const std::string& shape) {
  return {.size = shape == "round" ? Size{303, 303} : Size{520, 520}, .shape = shape};
}

/// A winding maze with a start in every fifth cell.
Layout crowded(int starts) {
  const int side = static_cast<int>(std::sqrt(5 * starts));
  const Layout layout = generate({.size = Size{side, side}}).layout;
  Ends ends{{}, layout.goals()};
  for (int cell = 0; cell + 1 < side * side; cell += 5)
    ends.starts.push_back(layout.grid()->place({cell / side * 2 + 1, cell % side * 2 + 1}));
  return layout.with_ends(ends);
}

void register_large_shapes() {
  constexpr std::size_t seeds = 16;
  for (const std::string shape : {"square", "hex", "round"}) {
    const Work work = [shape] {
      std::size_t places = 0;
      for (GenerateOptions options = large(shape); options.seed < seeds; ++options.seed)
        places += generate(options).layout.place_count();
      return places;
    };
    add(
        "shape/" + shape, "generate", [work] { return Work(work); }, seeds);
    if (shape == "square") continue;
    compare({"Generate 270,000 cells, " + shape + ": in square mazes",
             "shape/" + shape + "/generate", "shape/square/generate", 3, Ratio::Wanted::at_most});
    add("shape-svg/" + shape, "draw", [shape] {
      return [layout = generate(large(shape)).layout] {
        return size_of_picture(layout, PictureFormat::svg, {});
      };
    });
    compare({"Its SVG, in MB", "shape-svg/" + shape + "/draw", "", 20, Ratio::Wanted::at_most,
             Ratio::Of::megabytes_written});
  }
}

void register_many_starts() {
  for (const PictureFormat format : {PictureFormat::svg, PictureFormat::dot, PictureFormat::text}) {
    const std::string name(name_of(format));
    const auto job = [&name](int starts) {
      return "starts/" + name + '/' + std::to_string(starts);
    };
    for (const int starts : {1'800, 18'000}) {
      add(job(starts), "draw", [format, starts] {
        return [format, layout = crowded(starts)] {
          return size_of_picture(layout, format, {.solution = true});
        };
      });
    }
    for (const Ratio::Of of : {Ratio::Of::time, Ratio::Of::memory}) {
      compare({"Draw the routes of ten times the starts and cells, " + name +
                   (of == Ratio::Of::time ? ": time" : ": memory"),
               job(18'000) + "/draw", job(1'800) + "/draw", 15, Ratio::Wanted::at_most, of});
    }
  }
}

}  // namespace

void register_drawing() {
  register_large_shapes();
  register_many_starts();
}

}  // namespace maze::bench
