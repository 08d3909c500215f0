// What is counted of each client, who is known by their address.
#pragma once

#include <unordered_map>

#include "server/protocol/limits.hpp"
#include "server/protocol/site.hpp"

namespace maze::server {

/// Counts open connections, in all and by client.
class ConnectionCount {
 public:
  /// Keeps a connection counted for as long as it lives.
  class Ticket {
   public:
    Ticket(ConnectionCount& count, const Site& site, std::string peer)
        : count_(count), site_(site), client_(std::move(peer)) {
      ++count_.total_;
      ++count_.by_client_[client_];
    }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket() {
      --count_.total_;
      leave();
    }

    /// Counts a trusted proxy's connection for the client that its `X-Forwarded-For` names.
    void follow(std::string_view forwarded) {
      leave();
      client_ = site_.client_of(client_, forwarded);
      ++count_.by_client_[client_];
    }

    [[nodiscard]] const std::string& client() const { return client_; }
    [[nodiscard]] bool is_one_too_many() const {
      return count_.total_ > limit::connections ||
             (count_.by_client_.at(client_) > limit::connections_per_address &&
              !site_.is_own(client_));
    }

   private:
    void leave() {
      if (--count_.by_client_[client_] == 0) count_.by_client_.erase(client_);
    }

    ConnectionCount& count_;
    const Site& site_;
    std::string client_;
  };

 private:
  std::size_t total_ = 0;
  std::unordered_map<std::string, std::size_t> by_client_;
};

using Ticket = std::unique_ptr<ConnectionCount::Ticket>;

/// How often each client may guess at a game, or create one.
class RateLimits {
 public:
  explicit RateLimits(std::function<Clock::time_point()> now) : now_(std::move(now)) {}

  void count_new_game(const std::string& client) {
    if (!clients_[client].new_games.spend(now_())) {
      throw Refusal(429, "too-many-games",
                    "That was many new games at once. Wait a little, and try again.");
    }
  }

  /// Does work that looks up a game with a token. The right token gets in, whatever others at the
  /// same address have been guessing. Past the limit, a refusal does not say what was wrong.
  template <class Work>
  auto try_token(const std::string& client, const Work& work) try {
    return work();
  } catch (const Refusal& refusal) {
    const bool is_guess = refusal.code == "no-such-game" || refusal.code == "wrong-token";
    if (is_guess && !clients_[client].wrong_guesses.spend(now_())) throw too_many_tries();
    throw;
  }

  /// Does work that looks up a game by its code alone.
  template <class Work>
  auto try_code(const std::string& client, const Work& work) {
    if (clients_[client].wrong_guesses.tokens(now_()) < 1) throw too_many_tries();
    return try_token(client, work);
  }

  void forget_quiet_clients() {
    std::erase_if(clients_, [now = now_()](const auto& client) {
      return std::max(client.second.wrong_guesses.full_at, client.second.new_games.full_at) <= now;
    });
  }

 private:
  struct Client {
    TokenBucket wrong_guesses = limit::wrong_guesses;
    TokenBucket new_games = limit::new_games;
  };

  static Refusal too_many_tries() {
    return {429, "too-many-tries", "That was too many wrong codes. Wait a little, and try again."};
  }

  std::function<Clock::time_point()> now_;
  std::unordered_map<std::string, Client> clients_;
};

}  // namespace maze::server
