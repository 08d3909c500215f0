#pragma once

#include <nlohmann/json.hpp>

#include <random>

#include "server/protocol/hub.hpp"
#include "support/support.hpp"

namespace maze::test {

using namespace std::chrono_literals;
using nlohmann::json;

/// A connection that keeps what it is sent.
// NOLINTNEXTLINE(bugprone-exception-escape): destroying JSON allocates
struct Listener : hosting::Connection {
  void send(std::string message) override { heard.push_back(json::parse(message)); }
  void close() override { is_closed = true; }

  [[nodiscard]] auto count(const std::string& type) const {
    return std::ranges::count_if(heard,
                                 [&](const json& message) { return message["type"] == type; });
  }
  /// The latest message that has this key.
  [[nodiscard]] json last(const std::string& key) const {
    const auto has_key = [&](const json& message) { return message.contains(key); };
    const auto found = std::find_if(heard.rbegin(), heard.rend(), has_key);
    return found == heard.rend() ? json() : found->at(key);
  }

  std::vector<json> heard;
  json identity;
  bool is_closed = false;
};

using Guest = std::shared_ptr<Listener>;

/// The protocol without sockets or threads, on a clock that the test sets.
class Protocol : public testing::Test {
 protected:
  Protocol() { restart(); }

  /// Forgets all that is not on disk, as a server does that is killed.
  void restart(
      Warn warn = [](const Diagnostic& warning) { ADD_FAILURE() << to_string(warning); },
      std::optional<std::chrono::days> keep = {}) {
    hub.emplace(here / "", server::Site(80, std::nullopt),
                hosting::Environment{.now = [this] { return now; },
                                     .date = [this] { return today; },
                                     .random = [this] { return entropy(); },
                                     .warn = std::move(warn),
                                     .run_in_background =
                                         [this](auto work, auto then) {
                                           jobs.push_back(std::move(then));
                                           jobs.push_back(std::move(work));
                                         },
                                     .keep = keep});
  }

  void finish_jobs() {
    while (!jobs.empty()) {
      const auto job = std::move(jobs.back());
      jobs.pop_back();
      job();
    }
  }

  server::Response ask(const std::string& method, const std::string& path,
                       const std::string& body = "") {
    server::Response answer;
    hub->routes().handle({method, path, "localhost:80", "", body},
                         [&](server::Response response) { answer = std::move(response); });
    finish_jobs();
    return answer;
  }

  void say(const Guest& guest, const json& message) {
    hub->receive(guest, "", message.dump());
    finish_jobs();
  }

  Guest connect(json identity) {
    auto guest = std::make_shared<Listener>();
    guest->identity = identity;
    identity["type"] = "hello";
    say(guest, identity);
    return guest;
  }

  /// The host of a game, which has started unless the order says otherwise.
  Guest host(json order) {
    order.emplace("start", true);
    return connect(json::parse(ask("POST", "/api/games", order.dump()).body));
  }

  static std::string address_of(const Guest& guest) {
    return "/api/games/" + guest->identity["code"].get<std::string>();
  }

  Guest join(const Guest& other, const std::string& name) {
    return connect(
        json::parse(ask("POST", address_of(other) + "/join", json{{"name", name}}.dump()).body));
  }

  void leave(const Guest& guest) { hub->disconnect(*guest); }

  void walk(const Guest& guest, const std::string& letters) {
    for (const char letter : letters)
      say(guest, {{"type", "move"}, {"direction", std::string(1, letter)}});
  }

  /// Lets time go by, with ticks as the server makes them.
  void pass(std::chrono::milliseconds time) {
    for (const auto end = now + time; now < end;) {
      now += std::min<server::Clock::duration>(25ms, end - now);
      while (hub->tick()) {
      }
    }
  }

  Scratch here;
  server::Clock::time_point now{1000h};
  std::chrono::system_clock::time_point today;
  std::random_device entropy;
  std::vector<std::function<void()>> jobs;
  std::optional<server::Hub> hub;
};

/// Files in base 64.
namespace uploads {
inline constexpr const char* three_tiles = "U1hFCg==";                       // SXE
inline constexpr const char* corridor = "U1hYWFhYWFhYWFhYWFhYWFhYWFhYRQo=";  // S, 20 X and E
}  // namespace uploads

}  // namespace maze::test
