#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "game/bot_clock.hpp"
#include "record/recorded_game.hpp"
#include "server/protocol/limits.hpp"
#include "server/protocol/order.hpp"
#include "server/protocol/roster.hpp"
#include "server/protocol/view.hpp"

namespace maze::server {

/// One end of a WebSocket. Neither call blocks or calls back.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::string message) = 0;
  /// Closes once everything has been sent.
  virtual void close() = 0;
};

/// One hosted game: who is in it, and who is told what. The rules are the session's.
class Table {
 public:
  Table(Roster roster, detail::RecordedGame game, std::filesystem::path folder, std::string link,
        Clock::time_point now);
  /// Reads a game back from its roster file and its save.
  static Table restore(const std::filesystem::path& roster_file, const std::string& link_prefix,
                       Clock::time_point now);
  /// Whether the folder has a file that a new game with this code would write.
  static bool has_files(const std::filesystem::path& folder, const std::string& code);

  /// Writes the first save and the roster.
  void store();
  /// Removes what continues the game. The saves of its rounds stay.
  void retire();

  [[nodiscard]] const std::string& code() const { return roster_.code; }
  [[nodiscard]] const std::string& link() const { return link_; }
  [[nodiscard]] const detail::Session& session() const { return game_.session(); }
  [[nodiscard]] bool is_over() const { return roster_.round > 0 && session().finished(); }
  /// Since when nobody has been connected, if that is so.
  [[nodiscard]] std::optional<Clock::time_point> empty_since() const {
    return visitors_.empty() ? std::optional{left_at_} : std::nullopt;
  }

  /// Gives a newcomer a seat while the lobby has one, and otherwise lets them watch.
  const Member& admit(std::string name, bool wants_seat);
  /// The member with this token, by index.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view token) const;
  void attach(const std::shared_ptr<Peer>& peer, std::size_t member, Clock::time_point now);
  void detach(const Peer& peer, Clock::time_point now);

  /// `echo` is the sender's number for the move, which comes back with the step.
  void move(const Peer& peer, std::size_t member, Direction direction,
            std::optional<std::int64_t> echo, Clock::time_point now);
  void hand_to_bot(int seat, Clock::time_point now);
  /// Lets one bot move if it is time, and tells whether one did.
  bool tick(Clock::time_point now);

  /// The next round's setup, for those who are seated now. Throws if no round can begin.
  [[nodiscard]] detail::Setup next_round() const;
  /// While a round is being prepared, nobody is seated and no other is begun.
  void set_preparing(bool preparing) { preparing_ = preparing; }
  void begin_round(detail::Session session, Clock::time_point now);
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
  void send_state(Visitor& visitor, Clock::time_point now);

  void announce_seats();
  void announce_step(const Step& step, Clock::time_point now, const Peer* mover = nullptr,
                     std::optional<std::int64_t> echo = {});
  void announce_state(Clock::time_point now);

  Roster roster_;
  detail::RecordedGame game_;
  std::filesystem::path folder_;
  std::string link_;
  std::shared_ptr<Atlas> atlas_;
  std::size_t length_ = 0;  // of this round, in moves and jumps
  std::vector<Visitor> visitors_;
  std::vector<Allowance> paces_ =
      std::vector<Allowance>(limit::seats, Allowance(limit::live_moves));
  detail::BotClock bots_;
  Clock::time_point left_at_;
  Clock::time_point opens_at_;  // the end of a live game's countdown
  bool preparing_ = false;
};

}  // namespace maze::server
