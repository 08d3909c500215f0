#pragma once

#include <array>
#include <cstdlib>
#include <iostream>
#include <string>

// A student's style and mistakes are words in the variable HABITS, so one build serves for a class.

inline bool has(const std::string& habit) {
  const char* habits = std::getenv("HABITS");
  return habits != nullptr &&
         (' ' + std::string(habits) + ' ').find(' ' + habit + ' ') != std::string::npos;
}

/// Like the real ones, it does not notice the end of its input.
inline std::string read_answer() {
  std::string answer;
  if (has("by-line")) {
    std::getline(std::cin, answer);
  } else if (has("by-letter")) {
    answer = " ";
    std::cin >> answer[0];
  } else {
    std::cin >> answer;
  }
  return answer;
}

inline void ask_questions(const std::string& when) {
  if (has("yes-" + when)) {
    std::cout << "Would you like to play? (y/n) ";
    if (read_answer() != "y") std::exit(0);
  }
  if (has("menu-" + when)) {
    do std::cout << "1) New game\n2) Leave\n> ";
    while (read_answer() != "1");
  }
}

inline std::string ask_for_maze(int argc, char** argv) {
  ask_questions("before");
  std::string name = "Maze.txt";
  if (has("argument")) {
    if (argc != 2) std::exit(2);
    name = argv[1];
  } else if (!has("fixed")) {
    std::cout << "File: ";
    std::cin >> name;
    std::cin.ignore();
  }
  return name;
}

/// From 0 for north, clockwise; -1 for a word that is no move.
inline int read_direction() {
  std::array<std::string, 4> words{"N", "E", "S", "W"};
  if (has("n")) words = {"n", "e", "s", "w"};
  if (has("North")) words = {"North", "East", "South", "West"};
  if (has("north")) words = {"north", "east", "south", "west"};
  if (has("u")) words = {"u", "r", "d", "l"};
  if (has("up")) words = {"up", "right", "down", "left"};
  const std::string answer = read_answer();
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (answer == words[i]) return static_cast<int>(i);
  }
  if (has("quits-on-nonsense")) std::exit(1);
  return has("nonsense-goes-west") ? 3 : -1;
}

inline void take_leave() {
  if (!has("play-again")) return;
  do std::cout << "Another game? (y/n) ";
  while (read_answer() != "n");
}
