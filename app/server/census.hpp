#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/protocol/limits.hpp"
#include "server/protocol/site.hpp"

namespace maze::server {

/// Counts open connections, in all and by client.
class Census {
 public:
  /// Keeps a connection counted for as long as it lives.
  class Ticket {
   public:
    Ticket(Census& census, const Site& site, std::string peer)
        : census_(census), site_(site), client_(std::move(peer)) {
      ++census_.total_;
      ++census_.by_client_[client_];
    }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket() {
      --census_.total_;
      leave();
    }

    /// Counts a trusted proxy's connection for the client that its `X-Forwarded-For` names.
    void follow(std::string_view forwarded) {
      leave();
      client_ = site_.client_of(client_, forwarded);
      ++census_.by_client_[client_];
    }

    [[nodiscard]] const std::string& client() const { return client_; }
    [[nodiscard]] bool is_one_too_many() const {
      return census_.total_ > limit::connections ||
             (census_.by_client_.at(client_) > limit::connections_per_address &&
              !site_.is_own(client_));
    }

   private:
    void leave() {
      if (--census_.by_client_[client_] == 0) census_.by_client_.erase(client_);
    }

    Census& census_;
    const Site& site_;
    std::string client_;
  };

 private:
  std::size_t total_ = 0;
  std::unordered_map<std::string, std::size_t> by_client_;
};

using Ticket = std::unique_ptr<Census::Ticket>;

}  // namespace maze::server
