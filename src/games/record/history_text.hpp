#pragma once

#include <functional>
#include <string>

#include "formats/common/line_reader.hpp"
#include "maze/session.hpp"

// The text of a history, both ways.
namespace maze::detail {

/// What a history begins with: a large board, which is not written again, and the result of a game
/// that is won before it starts.
std::string history_opening(const Match& match);

/// The entry for an action that is about to be done.
std::string history_entry(const Match& match, const Action& action);

/// An action as a history tells it.
struct HistoryEntry {
  Action action;
  std::string place;  ///< For a move, the name of the place that it is made from
  std::size_t line = 0;
  bool begins_another_game = false;
};

/// Whether the coming text begins as a history does.
bool begins_history(LineReader& lines);

/// Hands over each entry. Throws unless every line is one that a history has.
void read_history(LineReader& lines, Report& report,
                  const std::function<void(const HistoryEntry&)>& take);

}  // namespace maze::detail
