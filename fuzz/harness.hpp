#pragma once

#include <cstdint>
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

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry
// point
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::istringstream in(std::string(data, data + size));
  try {
    fuzz(in);
  } catch (const maze::Error& error) {
    require(std::string_view(error.what()).find('\x1b') == std::string_view::npos,
            "a message is safe to print");
  }
  return 0;
}
