#pragma once

#include <filesystem>

#include "maze/files.hpp"
#include "maze/session.hpp"

// A game's save: its options, its maze and each action. `docs/formats.md` describes the text.
namespace maze {

/// Writes a whole save.
void write_save(std::ostream& out, const Session& session);

/// Replays a save. A torn last line is dropped with a note; other damage throws.
Session read_save(std::istream& in, const std::string& name, const Warn& warn);

/// Writes all that has happened to a new file, and each later action before it is done.
/// It never replaces a file.
void start_save(Session& session, const std::filesystem::path& path,
                Readers readers = Readers::as_usual);

/// Replays a save, and goes on writing to it. A damaged file is left alone.
Session resume_save(const std::filesystem::path& path, const Warn& warn);

}  // namespace maze
