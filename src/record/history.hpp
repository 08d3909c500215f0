#pragma once

#include <functional>
#include <optional>

#include "base/growing_file.hpp"
#include "game/session.hpp"

namespace maze::detail {

/// The file that tells the story of a game, on disk after every move. It destroys nothing but an
/// earlier history, and not before the first move.
class History : public Observer {
 public:
  /// An empty path stands for `output.txt`. Nobody asked for that one, so a foreign file there is
  /// moved aside, and a failure only ends the history, with a word to `warn`. With a file that was
  /// named, both are thrown.
  History(const std::filesystem::path& named, Warn warn);

  /// Refuses to be another file of the same game, which is called `what`.
  void spare(const std::filesystem::path& other, std::string_view what);
  /// Finds out now what would stop the first move from being written.
  void check();

  /// Starts at once where that is safe and there is something to tell, and otherwise waits.
  void begin(const Session& session);
  /// Goes on to another game in the same file.
  void begin_next(const Session& session);
  /// Closes the story of a game that is left unfinished.
  void abandon(const Session& session);

  void before(const Session& session, const Action& action) override;
  void after(const Session& session, const Action& action) override;

 private:
  void attempt(const std::function<void()>& action);
  [[noreturn]] void refuse_to_replace(std::string_view what) const;
  void open(const Session& session);
  void write(std::string_view text);

  std::filesystem::path path_;
  bool is_named_;
  Warn warn_;
  std::optional<GrowingFile> file_;
  bool has_failed_ = false;
  std::string entry_;  // of the action under way
  bool was_over_ = false;
};

}  // namespace maze::detail
