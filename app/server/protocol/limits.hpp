#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace maze::server {

using Clock = std::chrono::steady_clock;

/// What the server will not do, with the HTTP status and the code and words that say why.
struct Refusal : std::runtime_error {
  Refusal(unsigned http_status, const char* fixed_code, const std::string& message)
      : std::runtime_error(message), status(http_status), code(fixed_code) {}

  unsigned status;
  const char* code;
};

// The refusals that several parts give.
inline Refusal game_over() { return {409, "over", "The game is over."}; }
inline Refusal round_is_starting() { return {409, "under-way", "The game is starting."}; }
inline Refusal host_only() { return {403, "host-only", "Only the host can do that."}; }
inline Refusal was_removed() { return {403, "removed", "The host has removed you from the game."}; }
inline Refusal maze_file_too_large() {
  return {413, "too-large", "A maze file may have at most 1 MiB, and a picture 20 MiB."};
}
inline Refusal file_too_large() { return {413, "too-large", "A file may have at most 20 MiB."}; }
inline Refusal workshop_is_busy() {
  return {503, "busy", "The server has much to do just now. Try again in a moment."};
}
inline Refusal abandoned() {
  return {400, "bad-request", "The connection was closed before the answer was ready."};
}
inline Refusal not_stored() {
  return {500, "failed", "The server could not store the game. Its console says why."};
}

/// `docs/protocol.md` lists these.
namespace limit {

inline constexpr std::size_t message_bytes = 1024;
inline constexpr std::uint32_t header_bytes = 32U << 10U;  // other local programs set large cookies
inline constexpr std::size_t upload_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t request_bytes = upload_bytes * 3 / 2;  // an upload comes in base 64
inline constexpr std::size_t unsent_bytes = std::size_t{2} << 20U;
inline constexpr std::size_t tiles = 100'000;
inline constexpr std::size_t rooms = 5'000;
inline constexpr std::size_t unfolded_tiles = 16'000'000;  // of a file, before a game refuses it
inline constexpr std::size_t games = 200;
inline constexpr std::uintmax_t folder_bytes = std::uintmax_t{1} << 30U;
inline constexpr std::size_t moves = 200'000;  // and jumps, in one round
inline constexpr int seats = 40;
inline constexpr int seats_in_a_round = 2 * seats;  // with those of players who were removed
inline constexpr std::size_t watchers = 100;
inline constexpr std::size_t members = 500;  // with all who have come and gone
inline constexpr std::size_t waiting_moves = 1000;
inline constexpr std::size_t name_characters = 20;
inline constexpr std::size_t connections = 600;
// A class behind one address, each of whose browsers opens six connections and a WebSocket.
inline constexpr std::size_t connections_per_address = 400;  // other than the server's own
inline constexpr std::size_t waiting_jobs = 64;
inline constexpr std::chrono::seconds request_time{20};
inline constexpr std::chrono::seconds silence{60};
inline constexpr std::chrono::seconds time_to_connect{30};
inline constexpr std::chrono::seconds host_absence{10};
inline constexpr std::chrono::hours idle_game{24};

// The workshop.
inline constexpr std::size_t picture_bytes = std::size_t{20} << 20U;  // or any other file
inline constexpr std::size_t task_bytes = picture_bytes * 7 / 5;      // in lines of base 64
inline constexpr std::size_t small_bytes = std::size_t{128} << 10U;   // no more is not counted
inline constexpr std::size_t held_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t answer_bytes = std::size_t{128} << 20U;
inline constexpr std::size_t task_memory = std::size_t{1536} << 20U;
inline constexpr std::size_t value_bytes = 1000;
inline constexpr std::size_t notes_bytes = 2800;  // nginx takes 4 KiB of headers
inline constexpr std::size_t pixels = 64'000'000;
inline constexpr std::size_t generated_cells = 1'000'000;
inline constexpr std::size_t book_mazes = 500;
inline constexpr std::size_t workers = 3;
inline constexpr std::size_t waiting_tasks = 64;  // and half as many from one client
inline constexpr std::chrono::seconds task_time{60};
inline constexpr std::chrono::seconds transfer_time{180};  // for a body that is not small

struct Rate {
  double per_second;
  double burst;
};

inline constexpr Rate live_moves{15, 10};
inline constexpr Rate messages{100, 400};
inline constexpr Rate wrong_guesses{0.5, 120};  // a whole class may mistype, more than once
inline constexpr Rate new_games{0.5, 60};

}  // namespace limit

/// A token bucket.
class Allowance {
 public:
  explicit Allowance(limit::Rate rate) : rate_(rate), left_(rate.burst) {}

  [[nodiscard]] bool has_some(Clock::time_point now) const { return level(now) >= 1; }
  [[nodiscard]] bool is_full(Clock::time_point now) const { return level(now) >= rate_.burst; }
  bool spend(Clock::time_point now) {
    if (!has_some(now)) return false;
    left_ = level(now) - 1;
    spent_at_ = now;
    return true;
  }

 private:
  [[nodiscard]] double level(Clock::time_point now) const {
    return std::min(
        rate_.burst,
        left_ + rate_.per_second * std::chrono::duration<double>(now - spent_at_).count());
  }

  limit::Rate rate_;
  double left_;
  Clock::time_point spent_at_;
};

}  // namespace maze::server
