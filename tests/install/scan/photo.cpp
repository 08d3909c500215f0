#include <maze/scan.hpp>

#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  std::ifstream in(argv[1]);
  const maze::PictureSolution solution = maze::solve_picture(maze::Picture(in, argv[1]));
  std::cout << solution.routes.at(0).moves.value() << " moves\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
