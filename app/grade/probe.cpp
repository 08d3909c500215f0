#include "grade/probe.hpp"

#include <algorithm>
#include <map>

namespace maze::grading {
namespace {

constexpr int most_timeouts = 5;
constexpr std::chrono::seconds least_time{10};  // for many tries of a program that starts slowly
constexpr int strikes_to_rule_out = 2;
constexpr int strikes_for_a_hang = 100;

/// How far a style got. It compares field by field.
struct ProbeScore {
  bool plays_through = false;  // it showed every room or board
  bool ends_right = false;     // it knew the visited rooms or the winner after the last move
  std::size_t moves_shown = 0;
  bool shows_start = false;

  /// A program that does not move may still name a neighbouring room or two.
  [[nodiscard]] bool is_convincing() const {
    return plays_through || ends_right || moves_shown > 2;
  }
  friend auto operator<=>(const ProbeScore&, const ProbeScore&) = default;
};

ProbeScore score_of(const Attempt& attempt) {
  ProbeScore score{.shows_start = shows_expected(*attempt.trial, attempt.transcript, 0)};
  for (const Mark& mark : attempt.marks) {
    if (mark.check == Check::walk || mark.check == Check::boards) score.plays_through = mark.ok;
    if (mark.check == Check::visited || mark.check == Check::winner) score.ends_right = mark.ok;
  }
  for (std::size_t moves = 1; moves < attempt.trial->script.size(); ++moves)
    score.moves_shown += shows_expected(*attempt.trial, attempt.transcript, moves) ? 1U : 0U;
  return score;
}

class Prober {
 public:
  explicit Prober(const Program& program)
      : program_(program),
        deadline_(process::Clock::now() + std::max<process::Clock::duration>(
                                              most_timeouts * program.timeout, least_time)) {}

  /// Another maze may be read where the last was not, but a hang is too expensive to risk again.
  void change_maze() {
    std::erase_if(strikes_, [](const auto& entry) { return entry.second < strikes_for_a_hang; });
  }

  /// Tries each preamble with each spelling, until one convinces. A quick search passes over the
  /// preambles after which the start is not shown.
  bool search(const Trial& trial, bool is_quick) {
    for (const Preamble& preamble : all_preambles()) {
      for (const MoveWords& spelling : all_move_words(trial.layout.game())) {
        if (timeouts_ >= most_timeouts || (best_ && process::Clock::now() >= deadline_))
          return true;
        if (!try_style({preamble, spelling}, trial, is_quick)) break;
        if (best_score_.plays_through) return true;
      }
      if (best_score_.is_convincing()) return true;
    }
    return false;
  }

  /// A program may take an answer that it never asked for as a bad move, and go on all the same.
  void drop_needless_answers() {
    InputStyle plain = best_->style;
    const auto is_answer = [&](const std::string& line) {
      return line != plain.preamble.maze_name();
    };
    if (!best_score_.plays_through || std::erase_if(plain.preamble.lines, is_answer) == 0) return;
    if (timeouts_ >= most_timeouts || is_known_to_stop(plain, *best_->attempt.trial)) return;
    Attempt attempt = attempt_trial(program_, plain, *best_->attempt.trial);
    if (score_of(attempt).plays_through) best_ = Probe{plain, std::move(attempt)};
  }

  Probe result() {
    best_->works = best_score_.is_convincing() || best_score_.moves_shown > 0;
    best_->is_flaky = is_flaky_;
    return std::move(*best_);
  }

 private:
  /// All that a program had been given when it stopped.
  using InputSoFar = std::pair<NameSource, std::vector<std::string>>;

  [[nodiscard]] bool is_known_to_stop(const InputStyle& style, const Trial& trial) const {
    for (std::vector<std::string> lines = style.lines_for(trial);; lines.pop_back()) {
      const auto found = strikes_.find({style.preamble.name_source, lines});
      if (found != strikes_.end() && found->second >= strikes_to_rule_out) return true;
      if (lines.empty()) return false;
    }
  }

  void note_stop(const InputStyle& style, const Trial& trial, const Transcript& transcript) {
    std::vector<std::string> lines = style.lines_for(trial);
    lines.resize(std::min(lines.size(), transcript.exchanges.size() - 1));
    const process::Ending::Kind kind = transcript.ending.kind;
    int& strikes = strikes_[{style.preamble.name_source, lines}];
    strikes += kind == process::Ending::Kind::crashed
                   ? 1
                   : strikes_to_rule_out;  // a crash may be bad luck
    if (kind == process::Ending::Kind::out_of_time) {
      strikes = strikes_for_a_hang;
      ++timeouts_;
    }
  }

  /// Tells whether other spellings are worth a try.
  bool try_style(const InputStyle& style, const Trial& trial, bool is_quick) {
    if (is_known_to_stop(style, trial)) return true;
    const auto should_continue = [&](const Transcript& so_far) {
      return !is_quick || !so_far.is_synchronised || shows_expected(trial, so_far, 0);
    };
    Attempt attempt = attempt_trial(program_, style, trial, should_continue);
    const Transcript& transcript = attempt.transcript;
    const bool was_played = transcript.reply_after(1).has_value();
    if (was_played || transcript.ending.kind != process::Ending::Kind::dismissed)
      note_stop(style, trial, transcript);

    const ProbeScore score = score_of(attempt);
    // Under a wrong style, even a sound program may read what it never wrote.
    is_flaky_ = is_flaky_ || (attempt.is_flaky && score.shows_start);
    const bool goes_on = was_played && (!is_quick || score > ProbeScore());
    if (!best_ || score > best_score_) {
      best_ = Probe{style, std::move(attempt)};
      best_score_ = score;
    }
    return goes_on;
  }

  const Program& program_;
  process::Clock::time_point deadline_;
  std::optional<Probe> best_;
  ProbeScore best_score_;  // of the best
  std::map<InputSoFar, int> strikes_;
  int timeouts_ = 0;
  bool is_flaky_ = false;
};

}  // namespace

Probe probe_program(const Program& program, const std::vector<Trial>& trials) {
  Prober prober(program);
  for (const Trial& trial : trials) {
    if (prober.search(trial, /*is_quick=*/true) || prober.search(trial, /*is_quick=*/false)) break;
    prober.change_maze();
  }
  prober.drop_needless_answers();
  return prober.result();
}

}  // namespace maze::grading
