#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <vector>

#include "maze/session.hpp"
#include "server/protocol/roster.hpp"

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
  bool everyone_finishes = false;
  bool drop_in = false;
  std::optional<Millis> time_limit;
  bool daily = false;
  double aspect = 0;
  std::string shape;  ///< Empty for plain squares
  std::string id;
  std::optional<std::string> file;
  std::string file_name;
  Legend legend;
};

/// A file that came with a request.
struct Upload {
  std::string name;
  std::string bytes;
};

/// The hint, with the options that have values. A request's keys are spelt as those are.
std::string hint_with_keys(const Diagnostic& diagnostic);

// The parts that orders share with the workshop's requests. Each may throw a `Refusal`.
nlohmann::json parse_object(std::string_view body);
Legend legend_in(const nlohmann::json& json);
std::string from_base64(std::string_view text);
/// `maze generate` prints `ID: ` before an ID, and that is often copied with it.
std::string bare_id(std::string_view text);
/// Such a file is only ever decoded in a child process.
bool is_picture(std::string_view bytes);
/// The JSON of an order without its file, which is quick to read again.
std::string order_text(const nlohmann::json& order);

/// Reads the JSON of a request for a new game. Throws a `Refusal`.
Order parse_order(std::string_view body);

/// Someone who asks to join a game.
struct Joiner {
  std::string name;
  bool wants_seat;
};

/// Reads the JSON of a request to join. Throws a `Refusal`.
Joiner parse_joiner(std::string_view body);

/// Reads the JSON of a request that only a member may make. Throws a `Refusal`.
std::string parse_token(std::string_view body);

/// A round that is ready to be played.
struct Prepared {
  Session session;
  MazeFacts maze{};
  std::vector<Diagnostic> notes{};  ///< Of an uploaded file
};

/// Where a further round is played.
enum class NextMaze : std::uint8_t { same, fresh, harder };

/// Generates or reads the maze. This can take a moment, so it is for the worker thread. It never
/// opens a file: an ID is only ever an ID.
Prepared prepare(const Order& order, std::chrono::sys_days today);

/// The round that follows in a game, from its setup in the last maze. It is for the worker too.
Prepared prepare_next(Setup setup, const MazeFacts& last, NextMaze maze);

/// Throws a `Refusal` if a maze is larger than the server hosts.
void require_hostable(const Layout& layout);

}  // namespace maze::server
