// All that the module of pictures offers to the program.
#include "maze/scan.hpp"

/// Null for a program of another version, whose types may differ.
extern "C" const maze::PictureTools* maze_picture_tools(const char* version) {
  if (std::string_view(version) != MAZE_VERSION) return nullptr;
  static const maze::PictureTools tools = maze::picture_tools();
  return &tools;
}
