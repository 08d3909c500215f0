#pragma once

#include <cstdlib>
#include <iostream>
#include <sstream>

#include "maze/diagnostic.hpp"

/// Each target defines this. Throwing `maze::Error` is a clean refusal; anything else is a find.
void fuzz(std::istream& in);

inline void require(bool condition, const char* what) {
  if (condition) return;
  std::cerr << "violated: " << what << '\n';
  std::abort();
}

inline void require_safe(const maze::Error& error) {
  require(std::string_view(error.what()).find('\x1b') == std::string_view::npos,
          "a message is safe to print");
}
