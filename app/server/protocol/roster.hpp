#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "maze/play_options.hpp"

namespace maze::server {

/// Someone who has joined a game.
struct Member {
  std::string token;
  std::string name;
  std::optional<int> seat;  ///< Nothing for a watcher
};

/// What is kept of a game beside its save.
struct Roster {
  std::string code;
  std::vector<Member> members;  ///< The first is the host
  std::vector<Bot> bots;        ///< While in the lobby
  int round = 0;                ///< 0 in the lobby; each round has its own save
};

std::string to_json(const Roster& roster);
Roster parse_roster(std::istream& in);

/// Letters that nobody can guess, from the system's source of randomness.
std::string secret(std::size_t length, std::string_view letters);

}  // namespace maze::server
