// Reads the input in one format. What is accepted must solve, check, and survive being written.
#include <cstdlib>

#include "base/text.hpp"
#include "harness.hpp"
#include "maze/check.hpp"
#include "maze/image.hpp"
#include "maze/json.hpp"
#include "maze/load.hpp"
#include "maze/solve.hpp"
#include "search/plain_search.hpp"

using namespace maze;

namespace {

void require_round_trip(const Layout& layout, Format format) {
  try {
    std::stringstream written;
    write(written, layout, format);
    require(read_document(written, "written", {.json_parser = parse_json}).layout == layout,
            "what is written reads back the same");
  } catch (const Error& error) {
    require(false, error.what());
  }
}

void read_named_format(std::istream& in) {
  static const char* const name = std::getenv("MAZE_FUZZ_FORMAT");
  static const Format format =
      detail::find_named(readable_formats, name == nullptr ? "tiles" : name).value();
  LoadOptions options{
      .format = format, .locate = true, .png_reader = read_png, .json_parser = parse_json};
  if (format == Format::movingai || format == Format::json) {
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

  require_round_trip(layout, Format::json);
  if (format != Format::json) require_round_trip(layout, native_format(layout));
  if (format == Format::blocks) require_round_trip(layout, Format::csv);
}

}  // namespace

void fuzz(std::istream& in) {
  try {
    read_document(in, "detected", {.png_reader = read_png, .json_parser = parse_json});
  } catch (const Error&) {
    // Detection may refuse what the named reader takes.
  }
  in.clear();
  in.seekg(0);
  read_named_format(in);
}
