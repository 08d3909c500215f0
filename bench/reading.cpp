#include <unistd.h>

#include <fstream>
#include <memory>
#include <numeric>
#include <unordered_map>

#include "bench.hpp"
#include "maze/load.hpp"
#include "maze/random.hpp"

namespace maze::bench {
namespace {

/// A maze in a file, for as long as the pointer lives.
std::shared_ptr<const std::string> written(const Layout& layout, Format format) {
  const std::string path =
      std::filesystem::temp_directory_path() / ("maze-bench-" + std::to_string(getpid()));
  std::ofstream out(path);
  write(out, layout, format);
  return {new std::string(path), [](const std::string* name) {
            std::filesystem::remove(*name);
            delete name;
          }};
}

std::size_t plain_tiles(const std::string& path) {
  std::ifstream in(path);
  std::vector<char> tiles;
  tiles.reserve(std::filesystem::file_size(path) / 2);
  for (char letter = 0; in >> letter;) {
    if (letter != 'X' && letter != 'W' && letter != 'S' && letter != 'E') return 0;
    tiles.push_back(letter);
  }
  return tiles.size();
}

std::size_t plain_symbols(const std::string& path) {
  std::ifstream in(path);
  std::vector<char> tiles;
  tiles.reserve(std::filesystem::file_size(path));
  for (char symbol = 0; in >> std::noskipws >> symbol;) {
    if (symbol != '\n' && symbol != ',') tiles.push_back(symbol);
  }
  return tiles.size();
}

std::size_t plain_rooms(const std::string& path) {
  std::ifstream in(path);
  std::size_t count = 0;
  std::string start;
  std::string goal;
  in >> count >> start >> goal;
  std::unordered_map<std::string, Place> numbers;
  numbers.reserve(count);
  const auto number = [&numbers](const std::string& name) {
    return name == "*"
               ? no_place
               : numbers.try_emplace(name, static_cast<Place>(numbers.size())).first->second;
  };
  std::vector<Links> rooms(count);
  for (std::string name; in >> name;) {
    Links& room = rooms.at(number(name));
    for (Place& passage : room.passages) {
      in >> name;
      passage = number(name);
    }
    in >> name;
    room.jump = number(name);
  }
  return numbers.size();
}

std::size_t ours(const std::string& path) { return load(path).place_count(); }

Layout million_rooms() {
  return generate({.game = Game::runner, .size = Size{1000, 1000}, .snakes = 100, .ladders = 100})
      .layout;
}

/// The same rooms with their rows in random order, so that no guess and no cache helps.
Layout shuffled_rooms() {
  const Layout layout = million_rooms();
  const Graph& graph = *layout.graph();
  std::vector<Place> rows(graph.place_count());
  std::iota(rows.begin(), rows.end(), 0U);
  Random(1).shuffle(rows);
  const auto row_of = [&rows](Place room) { return room == no_place ? no_place : rows[room]; };
  std::vector<Links> links(rows.size());
  std::vector<std::string> names(rows.size());
  for (Place room = 0; room < rows.size(); ++room) {
    names[rows[room]] = graph.name(room);
    for (const Direction direction : directions)
      links[rows[room]].passages[index_of(direction)] = row_of(graph.neighbour(room, direction));
    links[rows[room]].jump = row_of(graph.jump(room));
  }
  return Graph(std::move(links), names, {{0}, {1}});
}

void add_reading(const std::string& label, const std::function<Layout()>& maze, Format format,
                 std::size_t (*plain)(const std::string&), double target) {
  const std::string job = "read/" + label;
  for (const auto& runner : {std::pair{"plain", plain}, {"ours", ours}}) {
    add(job, runner.first, [=]() -> Work {
      return [read = runner.second, file = written(maze(), format)] { return read(*file); };
    });
  }
  compare({"Read " + label + ": plain / ours", job + "/plain", job + "/ours", target});
}

}  // namespace

void register_reading() {
  add_reading(
      "a 33 MB tile file",
      [] {
        return generate({.size = Size{2048, 2048}}).layout;
      },
      Format::tiles, plain_tiles, 15);
  add_reading(
      "a 30 MB grid of symbols",
      [] {
        return generate({.size = Size{2740, 2740}}).layout;
      },
      Format::blocks, plain_symbols, 5);
  add_reading(
      "a 30 MB grid of numbers",
      [] {
        return generate({.size = Size{1940, 1940}}).layout;
      },
      Format::csv, plain_symbols, 5);
  add_reading("1,000,000 rooms", million_rooms, Format::rooms, plain_rooms, 4);
  add_reading("1,000,000 shuffled rooms", shuffled_rooms, Format::rooms, plain_rooms, 4);
}

}  // namespace maze::bench
