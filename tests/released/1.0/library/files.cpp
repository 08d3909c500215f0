// Loading, converting and writing, and the errors that come of them.
#include <maze/maze.hpp>

#include "expect.hpp"

namespace {

using maze::Format;

static_assert(maze::formats == std::array{Format::tiles, Format::rooms, Format::blocks,
                                          Format::lines, Format::movingai, Format::png});

std::string_view word_for(Format format) {
  switch (format) {
    case Format::tiles:
      return "tiles";
    case Format::rooms:
      return "rooms";
    case Format::blocks:
      return "blocks";
    case Format::lines:
      return "lines";
    case Format::movingai:
      return "movingai";
    case Format::png:
      return "png";
  }
  return {};
}

std::string_view word_for(maze::Origin origin) {
  switch (origin) {
    case maze::Origin::file:
      return "file";
    case maze::Origin::stream:
      return "stream";
    case maze::Origin::built_in:
      return "built in";
    case maze::Origin::id:
      return "ID";
  }
  return {};
}

std::string_view word_for(maze::Severity severity) {
  switch (severity) {
    case maze::Severity::note:
      return "note";
    case maze::Severity::warning:
      return "warning";
    case maze::Severity::error:
      return "error";
  }
  return {};
}

bool is_lossy(maze::Loss loss) {
  switch (loss) {
    case maze::Loss::nothing:
      return false;
    case maze::Loss::names_and_ends:
      return true;
  }
  return false;
}

void use_documents() {
  for (const Format format : maze::formats) EXPECT(name_of(format) == word_for(format));
  for (const std::string name : {"tiles", "rooms", "blocks", "lines"}) {
    const maze::Document document = maze::load_document("mazes/" + name + ".txt");
    EXPECT(word_for(document.format) == name && word_for(document.origin) == "file");
    EXPECT(document.name == "mazes/" + name + ".txt" && document.source == nullptr);
  }
  const maze::Document runner = maze::load_document("runner");
  EXPECT(word_for(runner.origin) == "built in" && runner.layout == maze::load("mazes/runner.txt"));

  const maze::Document from_id = maze::load_id("m1-1fbx-a5cv-e18");
  EXPECT(word_for(from_id.origin) == "ID" && from_id.name == "M1-1FBX-A5CV-E18");
  EXPECT(from_id.layout == maze::load("pictures/one.txt"));
  EXPECT(from_id.layout == maze::load(from_id.name));
  EXPECT_THROWS(maze::Error, maze::load_id("mazes/tiles.txt"));
  EXPECT_THROWS(maze::Error, maze::load_id(from_id.name, {.most_tiles = 10}));

  std::istringstream in("My first maze\nS X E\n");
  const maze::Document typed = maze::read_document(in, "typed");
  EXPECT(word_for(typed.origin) == "stream" && typed.name == "typed");
  EXPECT(typed.layout.place_count() == 3 && typed.notes.at(0).code == "inferred");

  const maze::Document bare{typed.layout};
  EXPECT(bare.format == Format::tiles && bare.origin == maze::Origin::stream && bare.notes.empty());
  const maze::Document listed{typed.layout, Format::blocks, maze::Origin::file, "m", {}, nullptr};
  const maze::Document named{.layout = listed.layout,
                             .format = listed.format,
                             .origin = listed.origin,
                             .name = listed.name,
                             .notes = typed.notes,
                             .source = listed.source};
  EXPECT(named.format == Format::blocks && named.name == "m" && !named.notes.empty());
}

void use_load_options() {
  const maze::LoadOptions usual;
  EXPECT(!usual.format && !usual.from && !usual.to && usual.need_ends && !usual.locate);
  EXPECT(usual.most_tiles == maze::limits::tiles && !usual.png_reader && !usual.progress);

  const maze::LoadOptions listed{Format::movingai, "0,0", "2,2", true, false, 15, {}, {}};
  EXPECT(maze::load("mazes/level.map", listed).ends() == maze::Ends{{0}, {12}});
  const maze::LoadOptions named{.format = Format::tiles,
                                .from = "0,1",
                                .to = std::nullopt,
                                .need_ends = true,
                                .locate = true,
                                .most_tiles = 12,
                                .png_reader = nullptr,
                                .progress = [](std::string_view, double) {}};
  const maze::Document located = maze::load_document("mazes/tiles.txt", named);
  EXPECT(located.layout.ends() == maze::Ends{{1}, {7}} && located.source != nullptr);
  EXPECT(maze::load("mazes/level.map", {.need_ends = false}).starts().empty());
  EXPECT_THROWS(maze::Error, maze::load("mazes/level.map", {}));
  EXPECT_THROWS(maze::Error, maze::load("mazes/tiles.txt", {.most_tiles = 11}));
  EXPECT_THROWS(maze::Error, maze::load("mazes/rooms.txt", {.format = Format::tiles}));
}

void use_own_png_reader() {
  const maze::Grid grid({3, 1}, {0b111}, {{0}, {2}});
  const maze::PngReader reader = [&grid](std::istream& in, std::size_t most_pixels) {
    EXPECT(in.get() == 0x89 && most_pixels == 99);
    return maze::ScannedPicture{grid, {"read by the caller"}};
  };
  const maze::Document document =
      maze::load_document("pictures/tiles.png", {.most_tiles = 99, .png_reader = reader});
  EXPECT(document.format == Format::png && document.layout == maze::Layout(grid));
  EXPECT(document.notes.at(0).message == "read by the caller");
  const maze::ScannedPicture picture{.grid = grid, .notes = {}};
  EXPECT(picture.grid == grid && picture.notes.empty());
  EXPECT_THROWS(maze::Error, maze::load("pictures/tiles.png"));
}

void use_writers() {
  for (const std::string name : {"tiles", "rooms", "lines"}) {
    const maze::Layout layout = maze::load("mazes/" + name + ".txt");
    EXPECT(name_of(maze::native_format(layout)) == name);
    std::ostringstream out;
    const std::vector<maze::Diagnostic> notes = maze::write(out, layout, native_format(layout));
    EXPECT(out.str() == text_of("mazes/" + name + ".txt") && maze::passes(notes, true));
  }
  const maze::Layout race = maze::load("mazes/tiles.txt");
  std::ostringstream out;
  EXPECT_THROWS(maze::Error, maze::write(out, race, Format::movingai));
  EXPECT(out.str().empty());
  maze::write(out, race, Format::movingai, maze::Loss::names_and_ends);
  EXPECT(out.str() == "type octile\nheight 3\nwidth 4\nmap\n....\n@@..\n....\n");

  EXPECT(!is_lossy(maze::Loss{}) && is_lossy(maze::Loss::names_and_ends));
  EXPECT(maze::convert(race, Format::blocks).layout == race);
  EXPECT_THROWS(maze::Error, maze::convert(race, Format::rooms, maze::Loss::nothing));
  const maze::Conversion rooms = maze::convert(race, Format::rooms, maze::Loss::names_and_ends);
  EXPECT(rooms.layout.graph()->place_count() == 10 && !rooms.notes.empty());
  EXPECT(maze::Conversion{race, {}}.layout == maze::Conversion{.layout = race, .notes = {}}.layout);
}

void use_diagnostics() {
  using enum maze::Severity;
  for (const maze::Severity severity : {note, warning, error})
    EXPECT(name_of(severity) == word_for(severity));
  EXPECT(maze::Diagnostic{}.severity == error && maze::Location{} == maze::Location{0, 0});

  const maze::Diagnostic listed{warning, "trap", "m.txt", {2, 5}, "odd", "mend it", "W Q\n  ^"};
  const maze::Diagnostic named{.severity = warning,
                               .code = "trap",
                               .file = "m.txt",
                               .location = {.line = 2, .column = 5},
                               .message = "odd",
                               .hint = "mend it",
                               .excerpt = "W Q\n  ^"};
  const std::string text = maze::to_string(listed);
  EXPECT(text == to_string(named) && listed.code == named.code);
  EXPECT(text.starts_with("m.txt:2:5: warning: odd\n") && !text.ends_with('\n'));
  EXPECT(contains(text, "W Q") && contains(text, "mend it"));

  EXPECT(maze::Error("odd").diagnostics().at(0).message == "odd");
  EXPECT(maze::Error("odd", "mend it").diagnostics().at(0).hint == "mend it");
  EXPECT(maze::Error({listed, named}).diagnostics().size() == 2);
  EXPECT_THROWS(std::runtime_error, maze::load("missing.txt"));
  try {
    maze::load("broken/tiles-typo.txt");
    EXPECT(false);
  } catch (const maze::Error& failure) {
    const maze::Diagnostic& first = failure.diagnostics().front();
    EXPECT(first.severity == error && first.code == "malformed");
    EXPECT(first.file == "broken/tiles-typo.txt" && first.location == maze::Location{1, 5});
    EXPECT(contains(first.excerpt, "S X Q X") && contains(failure.what(), first.message));
  }
}

}  // namespace

void use_files() {
  use_documents();
  use_load_options();
  use_own_png_reader();
  use_writers();
  use_diagnostics();
}
