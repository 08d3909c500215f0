#include "games/record/save.hpp"

#include "harness.hpp"

using namespace maze;

void fuzz(std::istream& in) {
  const auto ignore = [](const Diagnostic&) {};
  const Session session = read_save(in, "input", ignore);
  std::stringstream written;
  write_save(written, session);
  try {
    const Session again = read_save(written, "written", ignore);
    require(again.match().layout() == session.match().layout() &&
                again.match().players() == session.match().players(),
            "a save that opens can be saved again");
  } catch (const Error& error) {
    require(false, error.what());
  }
}
