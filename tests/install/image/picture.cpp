#include <maze/image.hpp>
#include <maze/maze.hpp>

#include <iostream>

int main() {
  maze::draw(std::cout, maze::load("race", {.png_reader = maze::read_png}),
             maze::PictureFormat::svg);
}
