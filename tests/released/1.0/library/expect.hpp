#pragma once

#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>

inline int failures = 0;

inline void expect(bool holds, const char* file, int line, const char* claim) {
  if (holds) return;
  ++failures;
  std::cerr << file << ':' << line << ": failed: " << claim << '\n';
}

template <class Exception, class Action>
bool throws(const Action& action) {
  try {
    action();
  } catch (const Exception&) {
    return true;
  }
  return false;
}

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)
#define EXPECT_THROWS(Exception, ...)                                                    \
  expect(throws<Exception>([&] { static_cast<void>(__VA_ARGS__); }), __FILE__, __LINE__, \
         #__VA_ARGS__ " throws " #Exception)

inline bool contains(std::string_view text, std::string_view piece) {
  return text.find(piece) != std::string_view::npos;
}

inline std::string text_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}
