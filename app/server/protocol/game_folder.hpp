#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "maze/diagnostic.hpp"
#include "server/protocol/limits.hpp"

namespace maze::server {

/// The folder that games are kept in: what their files are called, and how much room they take.
/// It keeps a running total, so that a new game need not look at every old one.
class GameFolder {
 public:
  using Path = std::filesystem::path;
  using Date = std::chrono::system_clock::time_point;

  /// `warn` is told when the folder has become full.
  GameFolder(Path path, Warn warn);

  [[nodiscard]] Path roster(const std::string& code) const { return path_ / (code + ".json"); }
  [[nodiscard]] Path results(const std::string& code) const { return path_ / (code + ".csv"); }
  [[nodiscard]] Path save(const std::string& code, int round) const;
  [[nodiscard]] std::vector<Path> rosters() const;
  /// A code that no game has, and none that has left a file.
  [[nodiscard]] std::string unused_code() const;

  /// Takes note of a file that has been written, or has grown.
  void count(const Path& file);
  void remove(const Path& file);
  /// Throws a `Refusal` if the folder has reached its limit.
  void require_room(Clock::time_point now);

  /// The codes of the games none of whose files has changed since this date.
  [[nodiscard]] std::vector<std::string> unchanged_since(Date date);
  void remove_game(const std::string& code);

 private:
  struct File {
    std::uintmax_t bytes;
    Date changed;
  };

  void count_all();
  void forget(const Path& file);
  /// The names of a game's roster, results and saves, with the saves last.
  [[nodiscard]] std::vector<std::string> files_of(const std::string& code) const;

  Path path_;
  Warn warn_;
  std::map<std::string, File> files_;  // by name
  std::uintmax_t bytes_ = 0;
  Clock::time_point next_count_;
  bool was_full_ = false;
};

}  // namespace maze::server
