#pragma once

#include "maze/session.hpp"

namespace maze::detail {

/// The move that the bot in a seat chooses; it must have one to make. The choice depends only on
/// the seed and the moves so far, so undo, saving and resuming need do nothing for a bot.
Direction bot_move(const Session& session, int seat);

}  // namespace maze::detail
