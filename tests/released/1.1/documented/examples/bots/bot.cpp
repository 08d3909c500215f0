// A bot that takes each place's exits in rotation, and so tries them all in the end.
// Try it with: g++ -o bot bot.cpp && maze arena race runner --run ./bot
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

int main() {
  std::map<std::string, std::size_t> visits;
  for (std::string line; std::getline(std::cin, line);) {
    const std::size_t exits_at = line.find("\"exits\":[");
    if (exits_at == std::string::npos) continue;  // not a turn
    std::vector<std::string> exits;
    std::istringstream list(line.substr(exits_at + 9));
    for (std::string way; list.peek() == '"' && list >> std::quoted(way);) {
      exits.push_back(way);
      if (list.get() == ']') break;
    }
    if (exits.empty()) break;
    const std::string place = line.substr(0, exits_at);
    std::cout << exits[visits[place]++ % exits.size()] << std::endl;
  }
}
