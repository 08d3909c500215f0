// Reads the input in one format. What is accepted must solve, check, and survive being written.
#include "harness.hpp"
#include "maze/check.hpp"
#include "maze/image.hpp"
#include "maze/load.hpp"
#include "maze/solve.hpp"
#include "search/plain_search.hpp"

using namespace maze;

void fuzz(std::istream& in) {
  constexpr Format format = Format::MAZE_FUZZ_FORMAT;
  LoadOptions options{.format = format, .locate = true, .png_reader = read_png};
  if (format == Format::movingai) {
    options.from = "0,0";
    options.to = "0,1";
  }
  const Document document = read_document(in, "input", options);
  const Layout& layout = document.layout;
  if (layout.place_count() > 5000) return;
  const Solution solution = solve(layout).front();
  require(solution.moves == layout.visit([&](const auto& form) {
    return detail::plain_search(form, solution.from).moves;
  }),
          "the route is shortest");
  check(document);

  std::stringstream written;
  write(written, layout, native_format(layout));
  try {
    require(read_document(written, "written").layout == layout,
            "what is written reads back the same");
  } catch (const Error& error) {
    require(false, error.what());
  }

  in.clear();
  in.seekg(0);
  options.format.reset();
  read_document(in, "detected", options);
}
