// The versioned object that holds any maze. See `docs/formats.md`.
#include <array>
#include <charconv>
#include <cmath>
#include <ostream>
#include <unordered_map>

#include "base/bits.hpp"
#include "formats/json_tree.hpp"
#include "formats/shape_builder.hpp"
#include "formats/writers.hpp"
#include "model/geometry.hpp"
#include "model/plan.hpp"

namespace maze::detail {
namespace {

constexpr std::string_view json_signature = "maze-runner";

/// Names hold no control character, so only these two need an escape.
std::string json_string(std::string_view name) {
  std::string text = "\"";
  for (const char letter : name) {
    if (letter == '"' || letter == '\\') text += '\\';
    text += letter;
  }
  return text + '"';
}

std::string json_names(const Layout& layout, const std::vector<Place>& places) {
  std::string text;
  for (const Place place : places)
    text += concat(text.empty() ? "" : ", ", json_string(layout.name(place)));
  return concat('[', text, ']');
}

std::string json_row(const Grid& grid, int row) {
  std::string text;
  for (int column = 0; column < grid.columns(); ++column)
    text += grid.is_open(grid.place({row, column})) ? '.' : '#';
  return concat('"', text, '"');
}

/// To three decimals, whatever the locale.
std::string json_number(double number) {
  std::array<char, 32> digits{};
  const double rounded = std::round(number * 1000) / 1000 + 0.0;  // the sum turns -0 into 0
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), rounded,
                                       std::chars_format::fixed)
                             .ptr};
}

/// The value of the key `shape`.
std::string_view json_shape_name(const Layout& layout) {
  if (layout.shape() != nullptr) return layout.shape()->tiling();
  if (layout.grid() != nullptr) return "tiles";
  return layout.graph()->cells() ? "cells" : "rooms";
}

std::string json_place(const Graph& graph, const std::optional<Plan>& plan, Place room) {
  std::string text = concat("{\"name\": ", json_string(graph.name(room)));
  if (plan) {
    const Position at = plan->position(room);
    text += concat(", \"at\": [", at.column, ".5, ", at.row, ".5]");
  } else if (const Shape* shape = graph.shape()) {
    text += concat(", \"at\": [", json_number(shape->centre(room).x), ", ",
                   json_number(shape->centre(room).y), ']');
  }
  std::string links;
  for (const Direction direction : graph.directions()) {
    if (const Place to = graph.neighbour(room, direction); to != no_place)
      links += concat(links.empty() ? "\"" : ", \"", letters_of(direction),
                      "\": ", json_string(graph.name(to)));
  }
  text += concat(", \"links\": {", links, '}');
  if (graph.jump(room) != no_place)
    text += concat(", \"jump\": ", json_string(graph.name(graph.jump(room))));
  return text + '}';
}

/// Throws plain `Error`s, as the constructors of `Grid` and `Graph` do.
class OwnJsonReader {
 public:
  OwnJsonReader(const Reading& reading, JsonValue root) : in_(reading), root_(root) {}

  Layout read() {
    if (const auto version = member(root_, "version", JsonPart::scalar).text(); version != "1")
      throw Error(concat("this JSON maze is of version ", quote(version), ", not 1"),
                  "a later release may read it");
    const std::string_view shape = member(root_, "shape", JsonPart::string).text();
    if (shape == "tiles") return read_tile_rows();
    if (shape == "cells" || shape == "rooms") return read_places(shape == "cells");
    std::vector<std::string> known{"tiles", "cells", "rooms"};
    for (const std::string_view tiling : tilings()) {
      if (shape == tiling) return read_shape(tiling);
      known.emplace_back(tiling);
    }
    throw Error(concat(quote(shape), " is not a shape"), "the shapes are " + listed(known));
  }

 private:
  static JsonValue member(JsonValue object, std::string_view key, JsonPart part) {
    const auto value = object.find({key});
    if (value && value->is(part)) return *value;
    const auto name = object.find({"name"});
    throw Error(concat(quote(key), value ? " is of the wrong type" : " is missing",
                       name ? concat(" in ", quote(name->text())) : ""));
  }

  [[nodiscard]] Size stated_size() const {
    const auto side = [this](std::string_view key) {
      const auto number = parse_number<int>(member(root_, key, JsonPart::scalar).text());
      if (number < 1) throw Error(concat(quote(key), " must be a whole number above 0"));
      return number.value_or(0);
    };
    return {side("width"), side("height")};
  }

  [[nodiscard]] Ends read_ends(auto&& place_named) const {
    Ends ends;
    for (const JsonValue name : member(root_, "starts", JsonPart::array).items())
      ends.starts.push_back(place_named(name.text()));
    for (const JsonValue name : member(root_, "goals", JsonPart::array).items())
      ends.goals.push_back(place_named(name.text()));
    return ends;
  }

  [[nodiscard]] Layout read_tile_rows() const {
    const Size size = stated_size();
    if (area(size) > in_.most_tiles) throw Error(past_limit(in_.most_tiles, "tile"));
    const std::vector<JsonValue> rows = member(root_, "rows", JsonPart::array).items();
    if (std::ssize(rows) != size.height)
      throw Error(concat("the height is ", size.height, ", but 'rows' has ", rows.size()));
    Bits open;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::string_view tiles = rows[row].text();
      const auto is_tile = [](char tile) { return tile == '#' || tile == '.'; };
      if (std::ssize(tiles) != size.width || !std::ranges::all_of(tiles, is_tile))
        throw Error(concat("row ", row, " is not ", size.width, " of '#' and '.'"));
      for (const char tile : tiles) open.push_back(tile == '.');
    }
    const Layout layout = Grid(size, std::move(open).take());
    return layout.with_ends(read_ends([&](std::string_view name) { return layout.place(name); }));
  }

  Layout read_places(bool are_cells) {
    const std::vector<JsonValue> places = member(root_, "places", JsonPart::array).items();
    if (places.size() > in_.most_tiles) throw Error(past_limit(in_.most_tiles, "room"));
    const Size size = are_cells ? stated_size() : Size{};
    if (are_cells && area(size) != places.size())
      throw Error(concat("the size is ", size, ", but 'places' has ", places.size()));

    std::vector<std::string> names;
    numbers_.reserve(places.size());
    for (const JsonValue place : places) {
      const std::string_view name = member(place, "name", JsonPart::string).text();
      const Place number = are_cells ? cell_named(name, size) : static_cast<Place>(names.size());
      if (!numbers_.emplace(name, number).second)
        throw Error(concat("two places are named ", quote(name)));
      if (!are_cells) names.emplace_back(name);
    }
    std::vector<Links> links(places.size());
    for (const JsonValue place : places)
      links[number_of(member(place, "name", JsonPart::string).text())] = read_links(place);
    Ends ends = read_ends([this](std::string_view name) { return number_of(name); });
    return are_cells ? Graph(std::move(links), size, std::move(ends))
                     : Graph(std::move(links), names, std::move(ends));
  }

  /// A cell's name says where it lies, so `at` is not read.
  [[nodiscard]] Layout read_shape(std::string_view tiling) const {
    const std::vector<JsonValue> places = member(root_, "places", JsonPart::array).items();
    if (places.size() > in_.most_tiles) throw Error(past_limit(in_.most_tiles, "cell"));
    ShapeBuilder builder;
    for (const JsonValue place : places) {
      builder.add_cell(member(place, "name", JsonPart::string).text());
      for (const JsonValue link : member(place, "links", JsonPart::object).items())
        builder.add_passage(link.key(), link.text());
    }
    const Layout layout = Graph(std::move(builder).build(tiling));
    return layout.with_ends(read_ends([&](std::string_view name) { return layout.place(name); }));
  }

  static Place cell_named(std::string_view name, Size size) {
    const auto at = parse_position(name);
    if (!at || !contains(size, *at) || concat(*at) != name)
      throw Error(concat(quote(name), " is not the row,column of a cell"));
    return place_in(size, *at);
  }

  [[nodiscard]] Place number_of(std::string_view name) const {
    const auto found = numbers_.find(name);
    if (found == numbers_.end()) throw Error(concat("there is no place ", quote(name)));
    return found->second;
  }

  [[nodiscard]] Links read_links(JsonValue place) const {
    Links links;
    for (const JsonValue link : member(place, "links", JsonPart::object).items()) {
      const auto direction = parse_direction(link.key());
      if (!direction) throw Error(concat(quote(link.key()), " is not N, E, S or W"));
      links.passages[index_of(*direction)] = number_of(link.text());
    }
    if (const auto jump = place.find({"jump"})) links.jump = number_of(jump->text());
    return links;
  }

  const Reading& in_;
  JsonValue root_;
  std::unordered_map<std::string_view, Place> numbers_;
};

}  // namespace

std::optional<Layout> read_own_json(const Reading& reading, JsonValue root) {
  const auto signature = root.find({"format"});
  if (!signature || signature->text() != json_signature) return std::nullopt;
  require_no_legend(reading.legend, reading.report);
  try {
    Layout layout = OwnJsonReader(reading, root).read();
    const WantedEnds missing = reading.wanted.missing_from(layout.ends());
    if (missing.required && missing.any())
      throw Error(concat("the maze has no ", missing.words()), "choose them", {"from", "to"});
    return layout;
  } catch (const Error& error) {
    reading.report.fail({}, error.cause().message, Hint::of(error));
  }
}

void write_json(std::ostream& out, const Layout& layout) {
  const Grid* grid = layout.grid();
  const Graph* graph = layout.graph();
  const std::optional<Size> size = grid != nullptr ? grid->size() : graph->cells();
  const std::optional<Plan> plan = Plan::of(layout);

  out << concat("{\n  \"format\": \"", json_signature, "\",\n  \"version\": 1,\n  \"shape\": \"",
                json_shape_name(layout), "\",\n");
  if (size) out << concat("  \"width\": ", size->width, ",\n  \"height\": ", size->height, ",\n");
  out << concat("  \"starts\": ", json_names(layout, layout.starts()),
                ",\n  \"goals\": ", json_names(layout, layout.goals()), ",\n  \"",
                grid != nullptr ? "rows" : "places", "\": [\n");
  const std::size_t count =
      grid != nullptr ? static_cast<std::size_t>(grid->rows()) : graph->place_count();
  for (Place item = 0; item < count && out; ++item) {
    out << concat(
        "    ",
        grid != nullptr ? json_row(*grid, static_cast<int>(item)) : json_place(*graph, plan, item),
        item + 1 < count ? ",\n" : "\n");
  }
  out << "  ]\n}\n";
}

}  // namespace maze::detail
