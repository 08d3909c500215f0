#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "arena/json_bot.hpp"
#include "bench.hpp"

namespace maze::bench {
namespace {

constexpr std::size_t arena_moves = 50'000;

/// Answers each turn at once. It paces between two tiles, and so never arrives.
const std::string pacing_bot = R"(exec mawk -W interactive '/turn/ { print n++ % 2 ? "W" : "E" }')";

/// The same bot, with nothing but a blocking write and read for each move.
std::size_t bare_round_trips() {
  std::array<int, 2> to{};
  std::array<int, 2> from{};
  if (::pipe(to.data()) != 0 || ::pipe(from.data()) != 0) return 0;
  const pid_t bot = ::fork();
  if (bot == 0) {
    ::dup2(to[0], STDIN_FILENO);
    ::dup2(from[1], STDOUT_FILENO);
    ::execl("/bin/sh", "sh", "-c", pacing_bot.c_str(), nullptr);
    ::_exit(1);
  }
  if (bot < 0) return 0;
  for (const int theirs : {to[0], from[1]}) ::close(theirs);
  constexpr std::string_view turn =
      R"({"type":"turn","place":"0,1","exits":["E","W"],"moves":1000,"jumps":[]})"
      "\n";
  std::array<char, 64> reply{};
  std::size_t moves = 0;
  while (moves != arena_moves && ::write(to[1], turn.data(), turn.size()) > 0 &&
         ::read(from[0], reply.data(), reply.size()) > 0)
    ++moves;
  ::kill(bot, SIGKILL);
  ::waitpid(bot, nullptr, 0);
  for (const int ours : {to[1], from[0]}) ::close(ours);
  return moves;
}

std::size_t arena_round_trips() {
  const Grid corridor({3, 1}, {0b111}, {{0}, {2}});
  return arena::run_json_bot(pacing_bot, corridor, {.moves = arena_moves}).moves;
}

/// Waking another core costs several round trips, and which core a bot gets is chance.
std::size_t on_one_core(const Work& work) {
  cpu_set_t usual{};
  cpu_set_t one{};
  ::sched_getaffinity(0, sizeof usual, &usual);
  CPU_SET(static_cast<std::size_t>(::sched_getcpu()), &one);
  ::sched_setaffinity(0, sizeof one, &one);
  const std::size_t result = work();
  ::sched_setaffinity(0, sizeof usual, &usual);
  return result;
}

}  // namespace

void register_arena() {
  add(
      "arena", "bare", [] { return Work([] { return on_one_core(bare_round_trips); }); },
      arena_moves);
  add(
      "arena", "ours", [] { return Work([] { return on_one_core(arena_round_trips); }); },
      arena_moves);
  compare({"A move in the arena: in bare pipe round trips", "arena/ours", "arena/bare", 2,
           Ratio::Wanted::at_most});
}

}  // namespace maze::bench
