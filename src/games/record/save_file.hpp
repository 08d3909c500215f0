#pragma once

#include <filesystem>

#include "games/session.hpp"
#include "platform/files/file.hpp"

// A game's save as a file. The text itself is in save.hpp.
namespace maze::detail {

/// Writes all that has happened to a new file, and each later action before it is done.
/// It never replaces a file.
void start_save(Session& session, const std::filesystem::path& path,
                Readers readers = Readers::as_usual);

/// Replays a save, and goes on writing to it. A damaged file is left alone.
Session resume_save(const std::filesystem::path& path, const Warn& warn);

}  // namespace maze::detail
