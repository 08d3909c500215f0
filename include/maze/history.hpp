#pragma once

#include <functional>
#include <optional>

#include "maze/files.hpp"
#include "maze/session.hpp"

namespace maze {

/// The file that tells the story of a game, usually `output.txt`. It destroys nothing but an
/// earlier history, and not before the first move.
class History {
 public:
  /// Finds out now what would stop the first move from being written, and writes nothing.
  /// Nobody asked for `output.txt`, so a foreign file there is moved aside, and a failure only ends
  /// the history, with a word to `warn`. With a file that was named, both are thrown.
  History(const Session& session, const Recording& recording, Warn warn);

  /// Writes all that has happened since the last call. Call it before a move is shown.
  void record(const Session& session);
  /// Goes on to another game in the same file.
  void begin_next(const Session& next);
  /// Ends the story, also of a game that is left unfinished.
  void close(const Session& session);

 private:
  void attempt(const std::function<void()>& action);
  [[noreturn]] void refuse_to_replace(std::string_view what) const;
  void check();
  [[nodiscard]] bool is_time_to_open(const Session& session) const;
  void open(const Session& session);
  void write(std::string_view text);

  std::filesystem::path path_;
  bool is_named_;
  bool is_wanted_;  // false too once it has failed
  Warn warn_;
  std::size_t actions_seen_;  // while the file is not open
  std::optional<GrowingFile> file_;
  // The game as far as it has been written. An entry shows the board before its move.
  std::optional<Session> written_;
};

/// Starts the save and the history that `recording` asks for, with all that has happened so far.
/// If either is refused, neither is written.
History start_files(Session& session, const Recording& recording, const Warn& warn);

}  // namespace maze
