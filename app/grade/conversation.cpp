#include "grade/conversation.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <fstream>
#include <utility>

#include "base/text.hpp"
#include "grade/reading.hpp"
#include "platform/files/file.hpp"
#include "platform/process/processes.hpp"
#include "platform/process/temporary_folder.hpp"

namespace maze::arena {
namespace {

using namespace std::chrono_literals;

/// Types at a program as a person would, who waits to be asked.
class Typist {
 public:
  Typist(const Launch& launch, Clock::duration timeout, Transcript& transcript)
      : child_(launch), deadline_(Clock::now() + timeout), transcript_(transcript) {
    transcript_.exchanges.emplace_back();
    listen(/*is_last=*/false);
  }

  /// Types a line and takes down the reply, unless the program has ended.
  void type(const std::string& line, bool is_last) {
    if (child_.ending()) return;
    child_.send(line + '\n');
    transcript_.exchanges.push_back({line, ""});
    listen(is_last);
  }

  Ending leave() {
    child_.stop(Ending::Kind::dismissed);
    return *child_.ending();
  }

 private:
  /// How long a program must stay quiet, and look the same, to be taken as wanting a line. Only a
  /// guess costs time. A line that comes early merely waits to be read, but output that is missed
  /// after the last move is lost, so more patience is due then.
  [[nodiscard]] Clock::duration patience_with(Appetite appetite, bool is_last) {
    switch (appetite) {
      case Appetite::certain:
        return 0ms;
      case Appetite::likely:
        return is_last || child_.output().empty() ? 250ms : 2ms;
      case Appetite::partial:
        return is_last ? 1000ms : child_.output().empty() ? 250ms : 25ms;
      case Appetite::none_seen:
        if (!is_last) return blind_patience_;
        break;
      case Appetite::unread_input:
        break;
    }
    return Clock::duration::max();
  }

  void wait_until_wanted(bool is_last) {
    const Clock::time_point began = Clock::now();
    Clock::time_point same_since = began;
    Appetite seen = Appetite::unread_input;
    bool is_wanted = false;
    for (Clock::duration nap = 100us; !child_.ending();
         nap = std::min<Clock::duration>(2 * nap, 4ms)) {
      // Once the line seems wanted, a last look fetches what was printed just before.
      const bool has_spoken = child_.wait(Clock::now() + (is_wanted ? 0ms : nap));
      if (is_wanted && !has_spoken) break;
      const Clock::time_point now = Clock::now();
      if (now >= deadline_) return child_.stop(Ending::Kind::out_of_time);
      if (has_spoken) {
        same_since = now;
        is_wanted = false;
        nap = 50us;
        continue;
      }
      const Appetite appetite = appetite_of(child_.group(), child_.terminal());
      if (appetite != seen) same_since = now;
      // A program that takes a line at once, without being seen to wait, looks for it in a loop.
      if (was_blind_ && appetite == Appetite::none_seen && now - began < 50ms)
        blind_patience_ = 30ms;
      seen = appetite;
      is_wanted = now - same_since >= patience_with(appetite, is_last);
    }
    if (child_.ending()) return;
    was_blind_ = seen == Appetite::none_seen;
    if (was_blind_ || (seen != Appetite::certain && child_.output().empty()))
      transcript_.is_in_step = false;
  }

  void listen(bool is_last) {
    wait_until_wanted(is_last);
    std::vector<Exchange>& exchanges = transcript_.exchanges;
    if (exchanges.size() > 1 && has_unread_input(child_.terminal())) exchanges.pop_back();
    exchanges.back().reply += without_escapes(std::exchange(child_.output(), {}));
  }

  Child child_;
  Clock::time_point deadline_;
  Transcript& transcript_;
  Clock::duration blind_patience_ = 500ms;
  bool was_blind_ = false;
};

/// The program chose what is there, and a link would have us read a file that it cannot.
std::optional<std::string> history_in(const std::filesystem::path& folder, std::size_t most) {
  const Descriptor file(
      ::open((folder / history_name).c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  struct stat status {};
  if (::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  std::string text(std::min(static_cast<std::size_t>(status.st_size), most), '\0');
  if (::read(file.get(), text.data(), text.size()) < 0) return std::nullopt;
  return without_escapes(text);
}

}  // namespace

std::optional<std::string> Transcript::reply_after(std::size_t moves) const {
  if (first_move + moves > exchanges.size()) return std::nullopt;
  if (moves > 0) return exchanges[first_move + moves - 1].reply;
  std::string opening;
  for (std::size_t i = 0; i < first_move; ++i) opening += exchanges[i].reply + '\n';
  return opening;
}

Transcript converse(const Program& program, const Manner& manner, const Trial& trial,
                    const std::function<bool(const Transcript&)>& is_promising) {
  const Opening& opening = manner.opening;
  const TemporaryFolder scratch;
  const std::string maze = maze_text(trial);
  if (!(std::ofstream(scratch.path() / opening.maze_name()) << maze << std::flush))
    detail::throw_file_error(scratch.path(), "cannot write a maze");

  Launch launch{.command = program.command,
                .folder = scratch.path(),
                .limits = {.memory = program.memory},
                .wiring = Wiring::terminal,
                .variables = program.variables,
                .sandbox = program.sandbox,
                .own_folders = {scratch.path(), program.folder},
                .readable_files = program.teachers_files};
  launch.variables.emplace_back("TERM", "dumb");
  if (opening.delivery == Delivery::argument)
    launch.command += detail::concat(' ', opening.maze_name());
  // Room to print the whole maze in a lavish way on each turn, and no more, so a flood ends soon.
  launch.limits.output = std::min(megabyte / 4 + 64 * maze.size(), launch.limits.output);

  Transcript transcript{{}, opening.lines.size() + 1};
  Typist typist(launch, program.timeout, transcript);
  const std::vector<std::string> lines = manner.lines_for(trial);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i == opening.lines.size() && is_promising && !is_promising(transcript)) break;
    typist.type(lines[i], i + 1 == lines.size());
  }
  const bool is_race = trial.layout.game() == Game::race;
  if (is_race && transcript.reply_after(trial.script.size())) {
    // A program that offers another game may close its history only when it ends.
    for (const char* refusal : {"n", "quit"}) typist.type(refusal, /*is_last=*/true);
  }
  transcript.ending = typist.leave();
  if (is_race) transcript.history = history_in(scratch.path(), launch.limits.output * lines.size());
  return transcript;
}

}  // namespace maze::arena
