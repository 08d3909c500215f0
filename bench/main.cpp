#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <map>

#include "bench.hpp"

namespace maze::bench {
namespace {

struct Figures {
  double seconds = 0;
  double bytes = 0;
  double checksum = 0;
};

std::map<std::string, Figures> figures;
std::map<std::string, std::size_t> checksums;
std::vector<Ratio> ratios;
bool disagreed = false;

void measure(benchmark::State& state, const std::string& job, const std::string& name,
             const std::function<Work()>& prepare, std::size_t repeats) {
  reset_heap_peak();
  const Work work = prepare();
  const std::size_t checksum = work();
  if (checksums.emplace(job, checksum).first->second != checksum) {
    disagreed = true;
    return state.SkipWithError("the answer differs from the peer's");
  }
  // The median of the runs, which a busy neighbour disturbs less than their mean.
  std::vector<double> times;
  while (state.KeepRunning()) {
    const auto start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(work());
    times.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() /
        static_cast<double>(repeats));
    state.SetIterationTime(times.back());
  }
  std::sort(times.begin(), times.end());
  figures[name] = {times[times.size() / 2], static_cast<double>(heap_peak()),
                   static_cast<double>(checksum)};
  state.counters["MB"] = figures[name].bytes / 1e6;
}

void print_ratios() {
  fmt::print("\n{:66}{:>9}{:>10}\n", "Ratio", "measured", "target");
  for (const Ratio& ratio : ratios) {
    const bool is_size =
        ratio.of == Ratio::Of::megabytes_written || ratio.of == Ratio::Of::checksum;
    const double unit = ratio.of == Ratio::Of::checksum ? 1 : 1e6;
    if (!figures.contains(ratio.numerator) || (!is_size && !figures.contains(ratio.denominator)))
      continue;
    const auto of = ratio.of == Ratio::Of::time ? &Figures::seconds : &Figures::bytes;
    const double value = is_size ? figures[ratio.numerator].checksum / unit
                                 : figures[ratio.numerator].*of / figures[ratio.denominator].*of;
    const bool at_least = ratio.wanted == Ratio::Wanted::at_least;
    const bool met = at_least ? value >= ratio.target : value <= ratio.target;
    fmt::print("{:66}{:9.2f}{:>10}{}\n", ratio.label, value,
               fmt::format("{} {}", at_least ? ">=" : "<=", ratio.target), met ? "" : "  MISSED");
  }
}

}  // namespace

void add(const std::string& job, const std::string& runner, std::function<Work()> prepare,
         std::size_t repeats) {
  const std::string name = job + '/' + runner;
  benchmark::RegisterBenchmark(name.c_str(),
                               [=, prepare = std::move(prepare)](benchmark::State& state) {
                                 measure(state, job, name, prepare, repeats);
                               })
      ->Iterations(3)
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

void compare(Ratio ratio) { ratios.push_back(std::move(ratio)); }

}  // namespace maze::bench

int main(int argc, char** argv) {
  using namespace maze::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  register_solving();
  register_pathfinding();
  register_reading();
  register_generating();
  register_arena();
  register_growth();
  register_drawing();
  register_pictures();
  benchmark::RunSpecifiedBenchmarks();
  print_ratios();
  return disagreed ? 1 : 0;
}
