// The folder that games are kept in.
#pragma once

#include <filesystem>
#include <map>

#include "server/protocol/limits.hpp"

namespace maze::server {

/// Only its owner can read the files, since they hold tokens. It keeps a running total of their
/// sizes, so that a new game need not look at every old one.
class FolderStorage : public hosting::Storage {
 public:
  /// `warn` is told when the folder has become full.
  FolderStorage(std::filesystem::path folder, std::function<Clock::time_point()> now, Warn warn);

  std::vector<std::string> list(const std::string& prefix) override;
  std::optional<hosting::Date> last_change(const std::string& name) override;
  std::string read(const std::string& name) override;
  void write(const std::string& name, const std::string& text) override;
  Append open_to_append(const std::string& name, std::size_t torn_bytes) override;
  void remove(const std::string& name) override;
  void require_room() override;
  void make_private(const std::string& name) override;

 private:
  void set_size(const std::string& name, std::uintmax_t bytes);
  void count_all();

  std::filesystem::path folder_;
  std::function<Clock::time_point()> now_;
  Warn warn_;
  std::map<std::string, std::uintmax_t> sizes_;  // by name
  std::uintmax_t total_ = 0;
  Clock::time_point next_count_;
  bool was_full_ = false;
};

}  // namespace maze::server
