// A right solution of the runner, for `maze grade` to mark.
#include <fstream>
#include <iostream>
#include <map>
#include <string>

int main() {
  std::string name, count, here, destination;
  std::cout << "Which maze? ";
  std::cin >> name;
  std::ifstream file(name);
  file >> count >> here >> destination;
  std::map<std::string, std::map<std::string, std::string>> rooms;
  while (file >> name) {
    for (const char* way : {"N", "E", "S", "W", "jump"}) file >> rooms[name][way];
  }

  std::string visited = here;
  int steps = 0;
  for (std::string way; here != destination && std::cout << here << "? " && std::cin >> way;) {
    if (way == "jump" || !rooms[here].count(way) || rooms[here][way] == "*") continue;
    ++steps;
    for (std::string next = rooms[here][way]; next != "*"; next = rooms[here]["jump"])
      visited += ' ' + (here = next);
  }
  std::cout << "Arrived in " << steps << " steps: " << visited << '\n';
}
