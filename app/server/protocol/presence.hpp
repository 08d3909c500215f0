#pragma once

#include <optional>
#include <vector>

#include "server/protocol/roster.hpp"

namespace maze::server {

/// Which of a game's members are here, by their indices, and who stands in for an absent host.
class Presence {
 public:
  /// Adds a member who is about to connect, as after joining or after the server's restart.
  void expect(Clock::time_point now) { members_.push_back({.since = now}); }
  void connect(std::size_t member);
  void disconnect(std::size_t member, Clock::time_point now);

  [[nodiscard]] bool is_connected(std::size_t member) const { return members_[member].links > 0; }
  /// Whether they are connected, or still expected to be.
  [[nodiscard]] bool is_here(std::size_t member, Clock::time_point now) const;

  [[nodiscard]] std::size_t host() const { return host_; }
  /// The role is the first member's while they are connected. When its holder has been gone for a
  /// while, it passes to the player who joined first. Tells whether it has changed hands.
  bool choose_host(const std::vector<Member>& members, Clock::time_point now);

 private:
  struct Attendance {
    int links = 0;
    bool has_come = false;
    Clock::time_point since;  ///< They have been expected, or gone
  };

  std::vector<Attendance> members_;
  std::size_t host_ = 0;
};

}  // namespace maze::server
