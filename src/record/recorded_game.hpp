#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>

#include "base/file.hpp"
#include "game/session.hpp"

namespace maze::detail {

class History;
class SaveFile;

/// A session together with the files that keep it. An action is in the save before it is done.
class RecordedGame {
 public:
  /// It keeps no file until it is asked to.
  explicit RecordedGame(Session session);
  /// Replays a save, and goes on writing to it. A damaged file is left alone.
  static RecordedGame resume(const std::filesystem::path& save, const Warn& warn);

  RecordedGame(RecordedGame&& other) noexcept;
  RecordedGame& operator=(RecordedGame&& other) noexcept;
  ~RecordedGame();

  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] const Session& session() const { return session_; }

  /// Starts the files that `recording` asks for, with all that has happened so far. `warn` hears
  /// of trouble with a history that was not asked for by name, now or later.
  void record(const Recording& recording, const Warn& warn);
  /// Starts a save. It never replaces a file.
  void save_as(const std::filesystem::path& path, Readers readers = Readers::as_usual);
  /// Empty if the game is not being saved.
  [[nodiscard]] std::filesystem::path save_path() const;

  /// Begins another game, which goes on in the same history and is not saved.
  void continue_with(Session next);
  /// Ends the history of a game that is left unfinished.
  void abandon();

 private:
  void connect_files();

  Session session_;
  std::unique_ptr<SaveFile> save_;
  std::unique_ptr<History> history_;
};

/// Writes a whole save.
void write_save(std::ostream& out, const Session& session);

/// Replays a save. A torn last line is dropped with a note to `warn`; other damage throws.
Session read_save(std::istream& in, const std::string& name, const Warn& warn);

}  // namespace maze::detail
