#include <unistd.h>

#include <fstream>
#include <memory>
#include <unordered_map>

#include "bench.hpp"
#include "maze/load.hpp"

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

void add_reading(const std::string& label, Format format, const std::function<Layout()>& maze,
                 std::size_t (*plain)(const std::string&), double target) {
  const std::string job = "read/" + std::string(name_of(format));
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
      "a 33 MB tile file", Format::tiles,
      [] {
        return generate({.size = Size{2048, 2048}}).layout;
      },
      plain_tiles, 15);
  add_reading(
      "1,000,000 rooms", Format::rooms,
      [] {
        return generate(
                   {.game = Game::runner, .size = Size{1000, 1000}, .snakes = 100, .ladders = 100})
            .layout;
      },
      plain_rooms, 4);
}

}  // namespace maze::bench
