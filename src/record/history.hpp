#pragma once

#include <functional>
#include <optional>

#include "base/file.hpp"
#include "maze/diagnostic.hpp"
#include "maze/match.hpp"

namespace maze::detail {

/// The story of a game for people to read, on disk after every move.
class History {
 public:
  /// Keeps nothing.
  History() = default;
  /// Replaces the file. A failure, now or later, goes to `warn` and ends the history; without
  /// `warn` it is thrown.
  History(const std::filesystem::path& path, Warn warn);

  /// Opens the story of a match: a large board is written once, here.
  void begin(const Match& match);
  /// The entry for a move that is about to be made.
  [[nodiscard]] std::string entry(const Match& match, int player, Direction direction) const;
  void write(std::string_view text);

 private:
  void attempt(const std::function<void()>& action);

  std::optional<GrowingFile> file_;
  Warn warn_;
};

/// `maze` or `save`, if the file is one and so must not be replaced by a history; otherwise empty.
std::string_view treasure_in(const std::filesystem::path& path);

}  // namespace maze::detail
