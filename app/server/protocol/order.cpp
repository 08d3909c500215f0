#include "server/protocol/order.hpp"

#include <random>
#include <sstream>

#include "formats/common/picture_kind.hpp"
#include "maze/difficulty.hpp"
#include "maze/load.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "server/protocol/json.hpp"
#include "server/protocol/limits.hpp"
#include "server/protocol/shapes.hpp"

namespace maze::server {

using namespace detail;

namespace {

[[noreturn]] void refuse(const std::string& message) { throw Refusal(400, "bad-request", message); }

template <class Value>
Value field(const Json& json, const char* key, Value otherwise) {
  try {
    return json.value(key, otherwise);
  } catch (const Json::exception&) {
    refuse(concat("The value of ", key, " is of the wrong type."));
  }
}

int number_field(const Json& json, const char* key, int otherwise, int least, int most) {
  const double number = field<double>(json, key, otherwise);
  if (number < least || number > most || number != std::floor(number))
    refuse(concat("The ", key, " must be from ", least, " to ", most, '.'));
  return static_cast<int>(number);
}

template <class Values>
auto named(const Values& values, const std::string& name, std::string_view what) {
  const auto value = find_named(values, name);
  if (!value) refuse(concat(quote(name), " is no ", what, '.'));
  return *value;
}

std::string name_in(const Json& json) {
  std::string name(trimmed(field<std::string>(json, "name", "")));
  if (character_count(name) > limit::name_characters)
    refuse(concat("A name has at most ", limit::name_characters, " characters."));
  if (printable(name) != name) refuse("A name cannot hold control characters.");
  return name;
}

std::string shape_in(const Json& json, Game game) {
  std::string shape = field<std::string>(json, "shape", "square");
  if (shape == "square") return "";
  if (!shape_named(shape)) refuse(concat(quote(shape), " is no shape."));
  if (game != Game::race) refuse("Only a race can have a shape.");
  return shape;
}

Document read_upload(const Order& order) {
  std::istringstream in(order.file.value_or(""));
  try {
    return read_document(in, order.file_name,
                         {.most_tiles = limit::unfolded_tiles, .legend = order.legend});
  } catch (const Error& error) {
    std::vector<Diagnostic> diagnostics = error.diagnostics();
    for (Diagnostic& diagnostic : diagnostics) diagnostic.hint = hint_with_keys(diagnostic);
    throw Error(std::move(diagnostics));
  }
}

Document open_maze(const Order& order) {
  // A small file or an ID can unfold into a huge maze, so the readers are held to a size.
  Document document =
      order.file ? read_upload(order) : load_id(order.id, {.most_tiles = limit::tiles});
  require_hostable(document.layout);
  return document;
}

}  // namespace

Json parse_object(std::string_view body) {
  // A request has few parts, however long its file is. Parsing many would hold up every game.
  const auto parts = std::count_if(body.begin(), body.end(), [](char byte) {
    return byte == '{' || byte == '[' || byte == ',';
  });
  if (parts > 300) refuse("The request has too many parts.");
  Json json = Json::parse(body, nullptr, false);
  if (!json.is_object()) refuse("The request is not a JSON object.");
  return json;
}

Legend legend_in(const Json& json) {
  const Json legend = field(json, "legend", Json::object());
  if (!legend.is_object()) refuse("The value of legend is of the wrong type.");
  const auto symbols = [&legend](const char* key) {
    return std::string(first_characters(field<std::string>(legend, key, ""), 200));
  };
  return {symbols("wall"), symbols("start"), symbols("goal")};
}

std::string hint_with_keys(const Diagnostic& diagnostic) {
  std::vector<std::string> keys = diagnostic.options;
  std::erase_if(keys, [](const std::string& key) { return key.find('=') == std::string::npos; });
  return keys.empty() ? diagnostic.hint : concat(diagnostic.hint, ": ", listed(keys, ", "));
}

std::string order_text(const Json& order) {
  std::string text = text_of(order);
  if (text.size() > limit::small_bytes) refuse("The request is too long.");
  return text;
}

std::string bare_id(std::string_view text) {
  const std::string_view id = trimmed(text);
  return std::string(folded(id.substr(0, 3)) == "id:" ? trimmed(id.substr(3)) : id);
}

std::string from_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<std::size_t, 256> values{};
  for (std::size_t byte = 0; byte < values.size(); ++byte)
    values[byte] = digits.find(static_cast<char>(byte));
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3);
  std::size_t pending = 0;
  unsigned bits = 0;
  for (const char digit : text.substr(0, text.find('='))) {
    if (digit == '\n' || digit == '\r') continue;  // as the base64 command writes it
    const std::size_t value = values[static_cast<unsigned char>(digit)];
    if (value == std::string_view::npos) refuse("The file is not in base 64.");
    pending = pending << 6U | value;
    bits += 6;
    if (bits >= 8) bytes += static_cast<char>(pending >> (bits -= 8));
  }
  return bytes;
}

bool is_picture(std::string_view bytes) {
  return picture_kind(bytes.substr(0, picture_head_bytes)).has_value();
}

Order parse_order(std::string_view body) {
  const Json json = parse_object(body);
  Order order;
  order.name = name_in(json);
  order.host_plays = field(json, "host_plays", true);
  order.starts_at_once = field(json, "start", false);
  order.game =
      named(std::array{Game::race, Game::runner}, field<std::string>(json, "game", "race"), "game");
  order.level = number_field(json, "level", order.level, easiest_level, hardest_level);
  order.seats = number_field(json, "seats", order.seats, 1, limit::seats);
  for (const std::string& bot : field(json, "bots", std::vector<std::string>()))
    order.bots.push_back(named(bots, bot, "kind of bot"));
  if (std::ssize(order.bots) + (order.host_plays ? 1 : 0) > order.seats)
    refuse("There are too few seats for you and those bots.");
  order.fog = field(json, "fog", false);
  order.live = field(json, "live", false);
  order.everyone_finishes = field(json, "everyone_finishes", false);
  order.drop_in = field(json, "drop_in", false);
  if (const int seconds = number_field(json, "time_limit", 0, 0, 86'400); seconds > 0) {
    if (!order.everyone_finishes) refuse("A time_limit needs everyone_finishes.");
    order.time_limit = std::chrono::seconds(seconds);
  }
  order.daily = field(json, "daily", false);
  order.aspect = field(json, "aspect", 0.0);
  order.shape = shape_in(json, order.game);
  order.id = bare_id(field<std::string>(json, "id", ""));
  if (json.contains("file")) order.file = from_base64(field<std::string>(json, "file", ""));
  if (order.file && order.file->size() > limit::upload_bytes && !is_picture(*order.file))
    throw maze_file_too_large();
  order.legend = legend_in(json);
  order.file_name = first_characters(field<std::string>(json, "file_name", "upload"), 80);
  return order;
}

Joiner parse_joiner(std::string_view body) {
  const Json json = parse_object(body);
  return {name_in(json), !field(json, "watch", false)};
}

std::string parse_token(std::string_view body) {
  return field<std::string>(parse_object(body), "token", "");
}

void require_hostable(const Layout& layout) {
  const auto [most, noun] =
      layout.grid() != nullptr ? std::pair{limit::tiles, "tile"} : std::pair{limit::rooms, "room"};
  if (layout.place_count() > most)
    throw Refusal(413, "too-large",
                  concat("A hosted maze may have at most ", counted(most, noun), '.'));
}

Prepared prepare(const Order& order, std::chrono::sys_days today) {
  std::random_device entropy;
  MazeFacts facts{.aspect = order.aspect};
  const auto generated = [](Generated maze) {
    return Document{.layout = std::move(maze.layout), .name = std::move(maze.id)};
  };
  const Document document = [&] {
    if (order.file || !order.id.empty()) return open_maze(order);
    if (order.daily) {
      facts.daily = date_text(today);
      return generated(daily_maze(today));
    }
    facts.level = order.level;
    facts.shape = order.shape;
    if (const auto kind = shape_named(order.shape))
      return generated(maze_for(*kind, order.level, entropy(), order.aspect));
    return generated(maze_for(order.game, order.level, order.seats, entropy(), order.aspect));
  }();
  Setup setup = Setup::of(
      document,
      {{order.seats, true, order.live, order.everyone_finishes}, order.fog, {}, entropy()});
  setup.drop_in = order.drop_in;
  return {Session(std::move(setup)), facts, document.notes};
}

Prepared prepare_next(Setup setup, const MazeFacts& last, NextMaze maze) {
  if (maze == NextMaze::same) return {Session(std::move(setup)), last};
  // Not from the last seed, which is in a save that every player can have.
  setup.options.seed = std::random_device{}();
  // A shape does not know its own mask, so another of its kind is made from its name.
  if (const auto kind = shape_named(last.shape); kind && last.level) {
    MazeFacts facts = last;
    facts.level = std::min(*last.level + (maze == NextMaze::harder ? 1 : 0), hardest_level);
    Generated shaped = maze_for(*kind, *facts.level, setup.options.seed, last.aspect);
    require_hostable(shaped.layout);
    setup.layout = std::move(shaped.layout);
    setup.title = std::move(shaped.id);
    return {Session(std::move(setup)), facts};
  }
  Setup next = next_setup(std::move(setup), maze == NextMaze::harder, last.aspect);
  require_hostable(next.layout);
  const int level = level_of(difficulty(next.layout).value_or(0));
  return {Session(std::move(next)), {.level = level, .aspect = last.aspect}};
}

}  // namespace maze::server
