#pragma once

#include <iosfwd>

#include "game/session.hpp"

// Saved games: the options, the maze and then a line for each action. See `docs/formats.md`.
namespace maze::detail {

/// The first word of a save.
inline constexpr std::string_view save_magic = "maze-save";

void write_save(std::ostream& out, const Session& session);

/// The line for one action, with its line end.
std::string save_line(const Action& action);

/// Replays a save. A torn last line is dropped with a note to `warn`; other damage throws.
Session read_save(std::istream& in, const std::string& name, const Warn& warn);

/// Replays a save, and has the session go on writing to it. A damaged file is left alone.
Session resume_save(const std::filesystem::path& path, const Warn& warn);

}  // namespace maze::detail
