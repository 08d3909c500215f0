#include "server/protocol/presence.hpp"

#include <utility>

namespace maze::server {

void Presence::connect(std::size_t member) {
  ++members_[member].links;
  members_[member].has_come = true;
}

void Presence::disconnect(std::size_t member, Clock::time_point now) {
  --members_[member].links;
  members_[member].since = now;
}

bool Presence::is_here(std::size_t member, Clock::time_point now) const {
  const Attendance& attendance = members_[member];
  return is_connected(member) ||
         (!attendance.has_come && now - attendance.since < limit::time_to_connect);
}

bool Presence::choose_host(const std::vector<Member>& members, Clock::time_point now) {
  if (is_connected(0)) return std::exchange(host_, 0) != 0;
  if (is_connected(host_) || now - members_[host_].since < limit::host_absence) return false;
  for (std::size_t member = 1; member < members.size(); ++member) {
    if (!is_connected(member) || !(members[member].seat || members[member].wants_seat)) continue;
    host_ = member;
    return true;
  }
  return false;
}

}  // namespace maze::server
