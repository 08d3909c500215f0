#pragma once

#include <variant>

#include "games/record/history_text.hpp"
#include "maze/answer.hpp"

// What a file of moves says, before any of it is played.
namespace maze::detail {

/// Moves in one direction: `3 East`, or the `EEE` of a word.
struct MoveRun {
  Location location;
  std::uint32_t count = 1;
  Direction direction{};
  bool has_letter_each = false;  ///< Each move then stands one column after the last
};

using MoveRuns = std::vector<MoveRun>;

/// A place that the answer says is visited.
struct NamedPlace {
  std::string name;
  Location location;
};

/// The whole way of one start, as moves or as the places that it visits after the start.
struct Walk {
  Place from = no_place;
  MoveRuns moves{};
  std::vector<NamedPlace> places{};
};

/// The moves of all the players in turn, the walks of some starts, or a history.
using MoveFile = std::variant<MoveRuns, std::vector<Walk>, std::vector<HistoryEntry>>;

MoveFile read_move_file(std::istream& in, const std::string& name, const Layout& layout,
                        const AnswerOptions& options);

}  // namespace maze::detail
