#include <maze/image.hpp>
#include <maze/maze.hpp>

#include <iostream>

int main() {
  maze::draw(std::cout, maze::load("race", {.picture_reader = maze::read_png_document}),
             maze::PictureFormat::svg);
}
