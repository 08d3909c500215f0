// The limits that keep strangers from using up the server. Those of the games themselves are in
// src/hosting, and docs/protocol.md lists them all.
#pragma once

#include "maze/hosting.hpp"

namespace maze::server {

using hosting::Clock;
using hosting::Refusal;
using hosting::TokenBucket;

// The refusals that several parts give.
inline Refusal bad_request(const std::string& message) { return {400, "bad-request", message}; }
inline Refusal maze_file_too_large() {
  return {413, "too-large", "A maze file may have at most 1 MiB, and a picture 20 MiB."};
}
inline Refusal file_too_large() { return {413, "too-large", "A file may have at most 20 MiB."}; }
inline Refusal server_is_busy() {
  return {503, "busy", "The server has much to do just now. Try again in a moment."};
}
inline Refusal task_failed() {
  return {500, "failed", "The server could not do this work just now."};
}
inline Refusal abandoned() {
  return bad_request("The connection was closed before the answer was ready.");
}

namespace limit {

inline constexpr std::size_t message_bytes = 1024;
inline constexpr std::uint32_t header_bytes = 32U << 10U;  // other local programs set large cookies
inline constexpr std::size_t upload_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t request_bytes = upload_bytes * 3 / 2;  // an upload comes in base 64
inline constexpr std::size_t unsent_bytes = std::size_t{2} << 20U;
inline constexpr std::size_t unfolded_tiles = 16'000'000;  // of a file, before a game refuses it
inline constexpr std::uintmax_t folder_bytes = std::uintmax_t{1} << 30U;
inline constexpr std::size_t connections = 600;
// A class behind one address, each of whose browsers opens six connections and a WebSocket.
inline constexpr std::size_t connections_per_address = 400;  // other than the server's own
inline constexpr std::chrono::seconds request_time{20};
inline constexpr std::chrono::seconds silence{60};

// Requests that a child process answers.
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

inline constexpr TokenBucket messages{.per_second = 100, .burst = 400};
// A whole class may mistype, more than once.
inline constexpr TokenBucket wrong_guesses{.per_second = 0.5, .burst = 120};
inline constexpr TokenBucket new_games{.per_second = 0.5, .burst = 60};

}  // namespace limit
}  // namespace maze::server
