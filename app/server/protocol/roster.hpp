#pragma once

#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "maze/play_options.hpp"
#include "server/protocol/stopwatch.hpp"

namespace maze::server {

/// Someone who has joined a game.
struct Member {
  std::string token;
  std::string name{};
  std::optional<int> seat{};  ///< Nothing for a watcher
  bool wants_seat =
      false;  ///< Where people drop in, they get one when they are here and one is free
  bool removed = false;
};

/// How one player stands in a round.
struct Placing {
  int who = 0;  ///< A member's index, or from -1 downward for the bots
  int seat = 0;
  std::string name{};
  int rank = 0;
  std::size_t moves = 0;
  std::size_t hints = 0;
  std::optional<std::size_t> shortest{};
  std::optional<std::size_t> left{};
  std::optional<Millis> time{};  ///< Of their arrival
  int stars = 0;
  int points = 0;
};

/// What is known of a round's maze beside its layout.
struct MazeFacts {
  std::optional<int> level{};          ///< If it was generated for one
  std::optional<std::string> daily{};  ///< The date whose maze it is
  double aspect = 0;                   ///< The proportions that the host's screen would like
  std::string shape{};                 ///< As the order named it, if it did
  bool is_repeat = false;              ///< The round before was played in it too
};

/// What is kept of a game beside its save.
struct Roster {
  std::string code;
  std::vector<Member> members{};    ///< The first is the host
  std::string projector_key{};      ///< Empty until the host has connected
  std::vector<Bot> bots{};          ///< While in the lobby
  int round = 0;                    ///< 0 in the lobby; each round has its own save
  bool skipped_last_round = false;  ///< Nobody moved in it, so its save is not to be kept
  int capacity = 0;                 ///< The most seats that people may take
  std::optional<Millis> time_limit{};
  MazeFacts maze{};
  Millis clock{};                                 ///< This round's, when the roster was written
  std::map<int, Millis> arrivals{};               ///< This round's, by seat
  std::map<int, std::vector<Placing>> results{};  ///< By round

  [[nodiscard]] int seated() const;
  /// The index of the member in a seat.
  [[nodiscard]] std::optional<std::size_t> member_in(int seat) const;
  /// The first seat that no member has.
  [[nodiscard]] int free_seat() const;
};

std::string to_json(const Roster& roster);
Roster parse_roster(std::istream& in);

/// Letters that nobody can guess, from the system's source of randomness.
std::string secret(std::size_t length, std::string_view letters);

}  // namespace maze::server
