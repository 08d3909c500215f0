#pragma once

#include <string>
#include <vector>

#include "maze/session.hpp"
#include "server/protocol/json.hpp"
#include "server/protocol/roster.hpp"

namespace maze::server {

/// How the players stand, the best first. An arrival earns a point, and one more for each player
/// behind. While a hidden game goes on, nothing here tells how near anyone is to the goal.
std::vector<Placing> placings_in(const Session& session, const Roster& roster);

/// Takes a member out of every finished round, and moves up those behind them.
void strike_from_results(Roster& roster, std::size_t member);

/// The present round's placings as the protocol has them, with each player's total of points.
Json standings_of(const std::vector<Placing>& placings, const Roster& roster);

/// Every finished round for a spreadsheet, with a row for each player.
std::string results_csv(const Roster& roster);

}  // namespace maze::server
