#include "expect.hpp"

void use_classes();
void use_files();
void use_games();
void use_layouts();
void use_match();
void use_tools();

int main() {
  use_classes();
  use_files();
  use_games();
  use_layouts();
  use_match();
  use_tools();
  return failures == 0 ? 0 : 1;
}
