#pragma once

#include <functional>
#include <optional>

#include "core/file.hpp"
#include "maze/diagnostic.hpp"
#include "maze/match.hpp"

namespace maze::detail {

using Warn = std::function<void(const Diagnostic&)>;

/// The story of a game for people to read, on disk after every move.
class History {
 public:
  /// Keeps nothing.
  History() = default;
  /// Replaces the file. A failure, now or later, goes to `warn` and ends the history; without
  /// `warn` it is thrown.
  History(const std::filesystem::path& path, const Match& match, Warn warn);

  [[nodiscard]] bool is_kept() const { return file_.has_value(); }
  /// The entry for a move that is about to be made.
  [[nodiscard]] std::string entry(const Match& match, int player, Direction direction) const;
  void write(std::string_view text);

 private:
  void attempt(const std::function<void()>& action);

  std::optional<GrowingFile> file_;
  Warn warn_;
};

}  // namespace maze::detail
