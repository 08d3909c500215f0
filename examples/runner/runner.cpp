// The runner, on the sample board or on the file that is named.
#include <maze/maze.hpp>

#include <iostream>

int main(int argc, char** argv) {
  try {
    maze::MazeGame game(argc > 1 ? argv[1] : "classic");
    game.start_game();
    return game.match().winners().empty() ? 1 : 0;
  } catch (const maze::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
