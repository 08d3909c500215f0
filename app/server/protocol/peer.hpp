#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/protocol/limits.hpp"

namespace maze::server {

/// One end of a WebSocket. Neither call blocks or calls back.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::string message) = 0;
  /// Closes once everything has been sent.
  virtual void close() = 0;
};

/// The message that tells a WebSocket of a refusal.
std::string message_for(const Refusal& refusal, std::optional<std::int64_t> echo = {});

/// Who asked for something that may be answered later, and their number for it.
struct Sender {
  std::weak_ptr<Peer> peer{};
  std::optional<std::int64_t> echo{};

  void refuse(const Refusal& refusal) const {
    if (const auto listener = peer.lock()) listener->send(message_for(refusal, echo));
  }
};

}  // namespace maze::server
