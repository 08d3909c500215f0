#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/session.hpp"

namespace maze::server {

/// What a host asks for in a new game.
struct Order {
  std::string name;
  bool host_plays = true;
  bool starts_at_once = false;
  Game game = Game::race;
  int level = 2;
  int seats = 1;
  std::vector<Bot> bots;  ///< They take the last seats
  bool fog = false;
  bool live = false;
  std::string id;
  std::optional<std::string> file;
  std::string file_name;
};

/// Reads the JSON of a request for a new game. Throws a `Refusal`.
Order parse_order(std::string_view body);

/// Reads the JSON of a request to join, and returns the name. Throws a `Refusal`.
std::string parse_joiner(std::string_view body);

/// Generates or reads the maze. This can take a moment, so it is for the worker thread. It never
/// opens a file: an ID is only ever an ID.
detail::Setup prepare(const Order& order);

/// Throws a `Refusal` if a maze is larger than the server hosts.
void require_hostable(const Layout& layout);

}  // namespace maze::server
