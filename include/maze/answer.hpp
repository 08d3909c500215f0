#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "maze/diagnostic.hpp"
#include "maze/match.hpp"

// Checking someone's answer to a maze. `docs/playing.md` lists the forms that it may have.
namespace maze {

/// The most moves in an answer, or in a route that is typed as one word.
inline constexpr std::size_t most_moves = 20'000'000;

/// How a game, or an answer, came out.
struct Verdict {
  std::vector<int> winners;
  std::vector<Player> players;
  std::vector<std::optional<std::size_t>> shortest;
  /// If each route was walked without rivals, how many there were. All who arrive then win.
  std::optional<std::size_t> routes{};
  std::optional<Diagnostic> illegal{};  ///< The first move that could not be made
};

Verdict verdict_of(const Match& match);

struct AnswerOptions {
  Rules rules{};
  /// If not, a history is checked under the rules that it seems to have been played by.
  bool rules_are_given = false;
  Warn warn{};  ///< Hears of a title that was skipped
};

/// Plays an answer through a maze, up to its first illegal move. Throws if it cannot be read.
/// `name` stands for the file in diagnostics.
Verdict check_answer(std::istream& in, const std::string& name, const Layout& layout,
                     const AnswerOptions& options);

}  // namespace maze
