// Writes a simulated phone photo of one of our mazes, as a JPEG. Usage: maze_photo WIDTH HEIGHT
// CELLS
#include <iostream>

#include "maze/generate.hpp"
#include "scan/camera/camera.hpp"

int main(int argc, char** argv) try {
  using namespace maze::test;
  if (argc != 4) return 2;
  const cv::Size size(std::stoi(argv[1]), std::stoi(argv[2]));
  const int cells = std::stoi(argv[3]);
  const maze::Layout layout = maze::generate({.size = maze::Size{cells, cells}, .seed = 3}).layout;
  std::cout << Photo(square_print(with_openings(*layout.grid())), phone_shot(size)).jpeg();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
