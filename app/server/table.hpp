#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "game/session.hpp"
#include "server/limits.hpp"
#include "server/order.hpp"
#include "server/view.hpp"

namespace maze::server {

/// One end of a WebSocket. Neither call blocks or calls back.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::string message) = 0;
  /// Closes once everything has been sent.
  virtual void close() = 0;
};

/// Someone who has joined a game.
struct Member {
  std::string token;
  std::string name;
  std::optional<int> seat;  ///< Nothing for a watcher
};

/// What is kept of a game beside its save.
struct Roster {
  std::string code;
  std::vector<Member> members;  ///< The first is the host
  std::vector<Bot> bots;        ///< While in the lobby
  int round = 0;                ///< 0 in the lobby; each round has its own save
};

/// One hosted game: who is in it, and who is told what. The rules are the session's.
class Table {
 public:
  Table(Roster roster, detail::Session session, std::filesystem::path folder, std::string link);
  /// Reads a game back from its roster file and its save.
  static Table restore(const std::filesystem::path& roster_file, const std::string& link_prefix);

  /// Writes the first save and the roster.
  void store();
  /// Removes what continues the game. The saves of its rounds stay.
  void retire();

  [[nodiscard]] const std::string& code() const { return roster_.code; }
  [[nodiscard]] const std::string& link() const { return link_; }
  [[nodiscard]] const detail::Session& session() const { return session_; }
  [[nodiscard]] bool is_over() const { return roster_.round > 0 && session_.finished(); }
  /// Since when nobody has been connected, if that is so.
  [[nodiscard]] std::optional<Clock::time_point> empty_since() const {
    return visitors_.empty() ? std::optional{left_at_} : std::nullopt;
  }

  /// Gives a newcomer a seat while the lobby has one, and otherwise lets them watch.
  const Member& admit(std::string name, bool wants_seat);
  /// The member with this token, by index.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view token) const;
  void attach(const std::shared_ptr<Peer>& peer, std::size_t member);
  void detach(const Peer& peer, Clock::time_point now);

  /// `echo` is the sender's number for the move, which comes back with the step.
  void move(const Peer& peer, std::size_t member, Direction direction,
            std::optional<std::int64_t> echo, Clock::time_point now);
  void hand_to_bot(int seat);
  /// Lets the bots move when it is time.
  void tick(Clock::time_point now);

  /// The next round's setup, for those who are seated now. Throws if no round can begin.
  [[nodiscard]] detail::Setup next_round() const;
  /// While a round is being prepared, nobody is seated and no other is begun.
  void set_preparing(bool preparing) { preparing_ = preparing; }
  void begin_round(detail::Session session);
  [[nodiscard]] bool in_lobby() const { return roster_.round == 0; }

 private:
  struct Visitor {
    std::shared_ptr<Peer> peer;
    std::size_t member;
    View view;
  };

  [[nodiscard]] std::filesystem::path save_path(int round) const;
  [[nodiscard]] int seated_people() const;
  [[nodiscard]] std::vector<SeatInfo> seats() const;
  void write_roster(const Roster& roster) const;
  void send_state(Visitor& visitor);
  void move_bots();
  void announce_seats();
  void announce_steps(std::size_t first, const Peer* mover, std::optional<std::int64_t> echo);

  Roster roster_;
  detail::Session session_;
  std::filesystem::path folder_;
  std::string link_;
  std::shared_ptr<Atlas> atlas_;
  std::size_t length_;  // of this round, in moves and jumps
  std::vector<Visitor> visitors_;
  std::vector<Allowance> paces_ =
      std::vector<Allowance>(limit::seats, Allowance(limit::live_moves));
  std::optional<Clock::time_point> bots_due_;
  Clock::time_point left_at_ = Clock::now();
  Clock::time_point opens_at_;  // the end of a live game's countdown
  bool preparing_ = false;
};

std::string to_json(const Roster& roster);
Roster parse_roster(std::istream& in);

/// Letters that nobody can guess, from the system's source of randomness.
std::string secret(std::size_t length, std::string_view letters);

}  // namespace maze::server
