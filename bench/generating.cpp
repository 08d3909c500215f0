#include "bench.hpp"

namespace maze::bench {

void register_generating() {
  constexpr std::size_t seeds = 4;
  constexpr std::array targets{1.35, 1.45, 2.5, 5.0, 1.0};  // in the order of `algorithms`
  for (const Algorithm algorithm : std::span(algorithms).first<targets.size()>()) {
    const std::string name(name_of(algorithm));
    const Work work = [algorithm] {
      std::size_t tiles = 0;
      for (std::size_t seed = 0; seed < seeds; ++seed)
        tiles += generate({.size = Size{2048, 2048}, .algorithm = algorithm, .seed = seed})
                     .layout.place_count();
      return tiles;
    };
    add(
        "generate", name, [work] { return Work(work); }, seeds);
    compare({"Generate 2048x2048 cells, " + name + ": in plain routes", "generate/" + name,
             "route/backtracker/plain", targets.at(static_cast<std::size_t>(algorithm)),
             Ratio::Wanted::at_most});
  }
}

}  // namespace maze::bench
