#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "maze/session.hpp"
#include "server/protocol/game_folder.hpp"
#include "server/protocol/pacer.hpp"
#include "server/protocol/presence.hpp"
#include "server/protocol/view.hpp"

namespace maze::server {

/// One hosted game: who is in it, and who is told what. The rules are the session's. Members are
/// known by their indices in the roster. What a table will not do, it throws as a `Refusal`.
class Table {
 public:
  // Its files and its rounds: table.cpp

  Table(Roster roster, Session session, GameFolder& folder, std::string link,
        Clock::time_point now);
  /// Reads a game back from its roster file and its save.
  static Table restore(GameFolder& folder, const std::filesystem::path& roster_file,
                       const std::string& link_prefix, Clock::time_point now);

  /// Writes the first save.
  void store();
  /// Ends the game for good. Its results and the saves of the rounds that were played stay.
  void retire();

  [[nodiscard]] const std::string& code() const { return roster_.code; }
  [[nodiscard]] const std::string& link() const { return link_; }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] const Session& session() const { return session_; }
  [[nodiscard]] bool in_lobby() const { return roster_.round == 0; }
  [[nodiscard]] bool is_over() const { return !in_lobby() && session().finished(); }

  /// Picks the next round's players, and gives its setup in the present maze. Until `begin_round`
  /// or `call_off_round`, nobody is seated and no other round is begun.
  [[nodiscard]] Setup plan_round(Clock::time_point now);
  void call_off_round() { lineup_.reset(); }
  void begin_round(Session fresh, MazeFacts maze, Clock::time_point now);

  // Its people: table_people.cpp

  /// Gives a newcomer a seat if they want one and can have one, and otherwise lets them watch.
  const Member& admit(std::string name, bool wants_seat, Clock::time_point now);
  /// The member with this token.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view token) const;
  [[nodiscard]] bool is_host(std::size_t member) const { return member == presence_.host(); }
  /// Since when nobody has been connected, if that is so.
  [[nodiscard]] std::optional<Clock::time_point> empty_since() const {
    return visitors_.empty() ? std::optional{left_at_} : std::nullopt;
  }
  /// With the key of the projector link, a watcher is shown what all the players have found.
  void attach(const std::shared_ptr<Peer>& peer, std::size_t member, std::string_view projector_key,
              Clock::time_point now);
  void detach(const Peer& peer, Clock::time_point now);
  /// A watcher asks for a seat: in the lobby at once, and otherwise in the next round.
  void sit(std::size_t member, Clock::time_point now);
  void remove(int seat, Clock::time_point now);
  void hand_to_bot(int seat, Clock::time_point now);

  // Its play: table_play.cpp

  void move(const Sender& sender, std::size_t member, Direction direction, Clock::time_point now);
  void run(const Sender& sender, std::size_t member, Direction direction, Clock::time_point now);
  /// Ends the member's run, if they have one.
  void halt(std::size_t member);
  /// These two are for a person who plays alone, or against bots.
  Direction hint(std::size_t member, Clock::time_point now);
  void undo(std::size_t member, Clock::time_point now);
  /// Ends the round as it stands.
  void end_round(Clock::time_point now);
  /// Does what has become due, with at most one move. Tells whether more may be due at once.
  bool tick(Clock::time_point now);

 private:
  struct Visitor {
    std::shared_ptr<Peer> peer;
    std::size_t member;
    bool has_projector_key;
    View view;
  };

  [[nodiscard]] bool is_hosted() const { return session().setup().is_hosted(); }
  [[nodiscard]] bool drops_in() const { return session().setup().drop_in; }
  [[nodiscard]] std::filesystem::path save_path(int round) const {
    return folder_->save(code(), round);
  }
  [[nodiscard]] bool was_played() const;
  [[nodiscard]] Roster roster_after_round() const;
  void close_save() const;
  void write_roster(Roster& roster, Millis clock) const;
  void write_roster(Clock::time_point now);
  void mend_after_restart(Clock::time_point now);

  [[nodiscard]] bool has_free_seat() const;
  void give_seat(std::size_t member, Clock::time_point now);
  void review_people(Clock::time_point now);

  [[nodiscard]] int seat_of(std::size_t member, Clock::time_point now) const;
  void require_alone() const;
  void require_room_in_save() const;
  void keep_time(Clock::time_point now);
  bool keep_score(Clock::time_point now);
  void follow_up(const Played& played, Clock::time_point now);

  // What it tells: table_news.cpp

  [[nodiscard]] std::vector<SeatInfo> seats() const;
  [[nodiscard]] Heading heading(Clock::time_point now) const;
  void send_state(Visitor& visitor, Heading& heading);
  /// To the connections of one member, or of all.
  void announce_state(Clock::time_point now, std::optional<std::size_t> member = {});
  void announce_seats();
  void announce_step(const Played& played);
  void announce_standings(Clock::time_point now);

  Roster roster_;
  Session session_;
  GameFolder* folder_;
  std::string link_;
  std::shared_ptr<Atlas> atlas_;
  std::vector<Visitor> visitors_;
  Presence presence_;
  Pacer pacer_;
  Stopwatch stopwatch_;
  std::size_t length_ = 0;                          // of this round, in moves and jumps
  std::optional<std::vector<std::size_t>> lineup_;  // the members of a planned round, by seat
  Clock::time_point left_at_;
  Clock::time_point opens_at_;  // the end of a live game's countdown
  Clock::time_point reviewed_at_;
  bool clock_is_stored_ = true;
  bool standings_are_told_ = true;
};

/// What a step adds to the length of a round. Each jump counts like a move, as each is kept.
inline std::size_t length_of(const Step& step) { return 1 + step.jumps.size(); }

}  // namespace maze::server
