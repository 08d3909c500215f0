// A mouse for the mms protocol. It floods its way to the centre, back, and to the centre again,
// where it logs the simulator's score. It gives up if there is no way.
#include <array>
#include <iostream>
#include <string>
#include <vector>

namespace {

std::string ask(const std::string& command) {
  std::cout << command << std::endl;
  std::string reply;
  if (!std::getline(std::cin, reply)) std::exit(1);
  return reply;
}

class FloodFill {
 public:
  /// Tells whether it got to one of these cells.
  bool go_to(const std::vector<std::size_t>& targets) {
    while (true) {
      look();
      const std::vector<std::size_t> distances = flood(targets);
      if (distances[at_] == 0 || distances[at_] == far) return distances[at_] == 0;
      std::size_t way = heading_;
      while (walls_[at_][way] || distances[beside(at_, way)] >= distances[at_]) way = (way + 1) % 4;
      if (way == (heading_ + 3) % 4) {
        ask("turnLeft");
        heading_ = way;
      }
      for (; heading_ != way; heading_ = (heading_ + 1) % 4) ask("turnRight");
      if (ask("moveForward") != "ack") std::abort();
      at_ = beside(at_, way);
      std::cout << "setColor " << at_ % width_ << ' ' << at_ / width_ << " G\n";
    }
  }

  [[nodiscard]] std::vector<std::size_t> centre() const {
    std::vector<std::size_t> cells;
    for (const std::size_t y : {(height_ - 1) / 2, height_ / 2}) {
      for (const std::size_t x : {(width_ - 1) / 2, width_ / 2}) cells.push_back(y * width_ + x);
    }
    return cells;
  }

 private:
  static constexpr std::size_t far = 1'000'000;

  /// The cell itself, past the border.
  [[nodiscard]] std::size_t beside(std::size_t cell, std::size_t way) const {
    const std::size_t x = cell % width_ + (way == 1 ? 1 : 0) - (way == 3 ? 1 : 0);
    const std::size_t y = cell / width_ + (way == 0 ? 1 : 0) - (way == 2 ? 1 : 0);
    return x < width_ && y < height_ ? y * width_ + x : cell;
  }

  void look() {
    std::size_t way = heading_;
    for (const char* side : {"wallFront", "wallRight", "wallBack", "wallLeft"}) {
      if (ask(side) == "true") {
        walls_[at_][way] = true;
        if (beside(at_, way) != at_) walls_[beside(at_, way)][(way + 2) % 4] = true;
      }
      way = (way + 1) % 4;
    }
  }

  [[nodiscard]] std::vector<std::size_t> flood(std::vector<std::size_t> queue) const {
    std::vector<std::size_t> distances(walls_.size(), far);
    for (const std::size_t cell : queue) distances[cell] = 0;
    for (std::size_t next = 0; next < queue.size() && distances[at_] == far; ++next) {
      for (std::size_t way = 0; way < 4; ++way) {
        const std::size_t cell = beside(queue[next], way);
        if (walls_[queue[next]][way] || distances[cell] != far) continue;
        distances[cell] = distances[queue[next]] + 1;
        queue.push_back(cell);
      }
    }
    return distances;
  }

  std::size_t width_ = std::stoul(ask("mazeWidth"));
  std::size_t height_ = std::stoul(ask("mazeHeight"));
  std::vector<std::array<bool, 4>> walls_{width_ * height_};
  std::size_t at_ = 0;
  std::size_t heading_ = 0;
};

}  // namespace

int main() {
  FloodFill mouse;
  if (mouse.go_to(mouse.centre()) && mouse.go_to({0}) && mouse.go_to(mouse.centre()))
    std::cerr << "score " << ask("getStat score") << '\n';
}
