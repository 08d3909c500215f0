#include <cstdint>

#include "harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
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
