#include "arena/bot_policy.hpp"
#include "arena/seat.hpp"
#include "cli/programs/child_options.hpp"

namespace maze::cli {

void seat_programs(Session& session, const ProgramSeats& seats, const MazeFiles& files,
                   const Warn& warn) {
  std::vector<std::string> commands;
  commands.reserve(seats.commands.size());
  for (const auto& [seat, command] : seats.commands) commands.push_back(command);
  process::Policy policy = arena::bot_policy(commands);
  if (session.hidden()) {
    for (const std::string& name : files.inputs) arena::hide_maze(policy, name);
    for (const std::string& name : files.outputs) {
      if (!name.empty()) arena::hide_output(policy, name);
    }
  }
  const auto sandbox = open_sandbox(seats.sandbox, policy);
  for (const auto& [seat, command] : seats.commands)
    arena::seat_program(session, seat, command, warn, sandbox);
}

}  // namespace maze::cli
