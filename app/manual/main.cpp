// A tool of the build: writes the manual page and the completions for bash and zsh.
#include <iostream>

#include "manual/manual.hpp"
#include "maze/files.hpp"

int main(int argc, char** argv) try {
  using namespace maze::cli;
  const std::array writers{manual_page, bash_completion, zsh_completion};
  if (argc != 1 + std::ssize(writers)) throw maze::Error("usage: maze_manual PAGE BASH ZSH");
  for (const auto writer : writers)
    maze::write_file(*++argv, [writer](std::ostream& out) { out << writer(all_commands()); });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
