// All that the module of pictures offers to the program.
#include "maze/scan.hpp"

extern "C" const maze::PictureTools* maze_picture_tools() {
  static const maze::PictureTools tools = maze::picture_tools();
  return &tools;
}
