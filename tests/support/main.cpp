#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // The same cases on every run, unless RC_PARAMS asks for others.
  setenv("RC_PARAMS", "seed=2026 max_success=200", 0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
