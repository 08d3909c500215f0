#include "server/protocol/game_folder.hpp"

#include <set>
#include <utility>

#include "maze/files.hpp"
#include "maze/text.hpp"
#include "server/protocol/roster.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr std::string_view code_letters = "BCDFGHJKMNPQRSTVWXZ";  // no vowels, so no words
constexpr std::size_t code_length = 5;
/// A file takes whole blocks of the disk. Counting those limits the number of files too.
constexpr std::uintmax_t block_bytes = 4096;
/// Going through a full folder holds up every game for a moment.
constexpr std::chrono::seconds time_between_counts{10};

/// Whether it is `CODE-ROUND.save`.
bool is_save_name(std::string_view name) {
  constexpr std::string_view ending = ".save";
  if (name.find_first_not_of(code_letters) != code_length || name[code_length] != '-') return false;
  name.remove_prefix(code_length + 1);
  return name.size() > ending.size() && name.ends_with(ending) &&
         name.find_first_not_of("0123456789") == name.size() - ending.size();
}

}  // namespace

GameFolder::GameFolder(Path path, Warn warn) : path_(std::move(path)), warn_(std::move(warn)) {
  count_all();
}

GameFolder::Path GameFolder::save(const std::string& code, int round) const {
  return path_ / concat(code, '-', round, ".save");
}

std::vector<GameFolder::Path> GameFolder::rosters() const {
  std::vector<Path> paths;
  for (const auto& [name, file] : files_) {
    if (name.ends_with(".json")) paths.push_back(path_ / name);
  }
  return paths;
}

std::vector<std::string> GameFolder::files_of(const std::string& code) const {
  std::vector<std::string> names;
  for (const Path& file : {roster(code), results(code)}) {
    if (files_.contains(file.filename())) names.push_back(file.filename());
  }
  for (auto file = files_.lower_bound(code); file != files_.end() && file->first.starts_with(code);
       ++file) {
    if (is_save_name(file->first)) names.push_back(file->first);
  }
  return names;
}

std::string GameFolder::unused_code() const {
  while (true) {
    std::string code = secret(code_length, code_letters);
    // Another server may be using the same folder.
    if (files_of(code).empty() && !name_is_taken(roster(code))) return code;
  }
}

void GameFolder::forget(const Path& file) {
  if (const auto known = files_.extract(file.filename())) bytes_ -= known.mapped().bytes;
}

void GameFolder::count(const Path& file) {
  forget(file);
  std::error_code error;
  const std::uintmax_t size = file_size(file, error);
  if (error) return;
  const std::uintmax_t bytes = (size + block_bytes - 1) / block_bytes * block_bytes;
  files_[file.filename()] = {bytes, std::chrono::file_clock::to_sys(last_write_time(file, error))};
  bytes_ += bytes;
}

void GameFolder::count_all() {
  const std::filesystem::directory_iterator entries(path_);
  files_.clear();
  bytes_ = 0;
  for (const auto& entry : entries) {
    const Path ending = entry.path().extension();
    if (ending == ".save" || ending == ".json" || ending == ".csv") count(entry.path());
  }
}

void GameFolder::remove(const Path& file) {
  std::error_code error;
  std::filesystem::remove(file, error);
  if (!error) forget(file);
}

void GameFolder::require_room(Clock::time_point now) {
  // Somebody may have made room by hand.
  if (bytes_ >= limit::folder_bytes && now >= next_count_) {
    next_count_ = now + time_between_counts;
    count_all();
  }
  const bool is_full = bytes_ >= limit::folder_bytes;
  const bool is_news = std::exchange(was_full_, is_full) != is_full;
  if (!is_full) return;
  const std::string cause = concat("has reached its limit of ", limit::folder_bytes >> 30U, " GiB");
  const std::string cure = "move old games out of it, or start the server with --keep DAYS";
  if (is_news) {
    warn_({.severity = Severity::warning,
           .file = path_,
           .message = concat("this folder ", cause, ", so new games and rounds are refused"),
           .hint = cure});
  }
  throw Refusal(507, "folder-full",
                concat("The server's folder of games ", cause, ". Its owner can ", cure, '.'));
}

std::vector<std::string> GameFolder::unchanged_since(Date date) {
  count_all();
  // Every game has a save. Without one, a file such as HTTPS.json is somebody else's.
  std::set<std::string> codes;
  for (const auto& [name, file] : files_) {
    if (is_save_name(name)) codes.insert(name.substr(0, code_length));
  }
  const auto is_old = [&](const std::string& name) { return files_.at(name).changed < date; };
  std::vector<std::string> old;
  for (const std::string& code : codes) {
    if (std::ranges::all_of(files_of(code), is_old)) old.push_back(code);
  }
  return old;
}

void GameFolder::remove_game(const std::string& code) {
  for (const std::string& name : files_of(code)) remove(path_ / name);
}

}  // namespace maze::server
