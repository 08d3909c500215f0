#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/protocol/games.hpp"

namespace maze::server {

/// The WebSocket side of the protocol: who each connection is, and what its messages do.
class Conversations {
 public:
  explicit Conversations(Games& games) : games_(games) {}

  void receive(const std::shared_ptr<Peer>& peer, const std::string& client, std::string_view text);
  void disconnect(const Peer& peer);

 private:
  struct Visit {
    std::shared_ptr<Table> table;
    std::size_t member;
    Allowance messages{limit::messages};
  };

  void greet(const std::shared_ptr<Peer>& peer, const std::string& client, std::string_view text);
  void obey(const std::shared_ptr<Peer>& peer, Visit& visit, std::string_view text);

  Games& games_;
  std::unordered_map<const Peer*, Visit> visits_;
};

}  // namespace maze::server
