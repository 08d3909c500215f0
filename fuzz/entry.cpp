#include <cstdint>

#include "harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::istringstream in(std::string(data, data + size));
  try {
    fuzz(in);
  } catch (const maze::Error& error) {
    require_safe(error);
  }
  return 0;
}
