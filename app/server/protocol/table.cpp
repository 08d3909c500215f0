#include "server/protocol/table.hpp"

#include "base/text.hpp"
#include "record/wording.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr std::chrono::milliseconds countdown{3000};

/// Takes the same time wherever the first difference is.
bool same_secret(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < a.size(); ++i) difference |= a[i] ^ b[i];
  return difference == 0;
}

std::filesystem::path save_in(const std::filesystem::path& folder, const std::string& code,
                              int round) {
  return folder / concat(code, '-', round, ".save");
}

/// Each jump counts like a move, as each is kept in memory.
std::size_t length_of(const Step& step) { return 1 + step.jumps.size(); }

}  // namespace

Table::Table(Roster roster, RecordedGame game, std::filesystem::path folder, std::string link,
             Clock::time_point now)
    : roster_(std::move(roster)),
      game_(std::move(game)),
      folder_(std::move(folder)),
      link_(std::move(link)),
      atlas_(std::make_shared<Atlas>(session().match().layout())),
      left_at_(now) {
  for (const Step& step : session().match().steps()) length_ += length_of(step);
}

bool Table::has_files(const std::filesystem::path& folder, const std::string& code) {
  return name_is_taken(folder / (code + ".json")) || name_is_taken(save_in(folder, code, 0)) ||
         name_is_taken(save_in(folder, code, 1));
}

Table Table::restore(const std::filesystem::path& roster_file, const std::string& link_prefix,
                     Clock::time_point now) {
  std::ifstream in = open_for_reading(roster_file);
  const Roster roster = parse_roster(in);
  const std::filesystem::path save = save_in(roster_file.parent_path(), roster.code, roster.round);
  RecordedGame game = RecordedGame::resume(save, [](const Diagnostic&) {});
  const int seats = game.session().match().player_count();
  const auto is_misplaced = [seats](const Member& member) {
    return member.seat && (*member.seat < 0 || *member.seat >= seats);
  };
  if (roster.code != roster_file.stem() || seats > limit::seats ||
      std::any_of(roster.members.begin(), roster.members.end(), is_misplaced))
    throw Error("it does not match its save");
  // The first release left these readable by all.
  std::error_code ignored;
  using std::filesystem::perms;
  for (const auto& file : {roster_file, save})
    permissions(file, perms::owner_read | perms::owner_write, ignored);
  return {roster, std::move(game), roster_file.parent_path(), link_prefix + roster.code, now};
}

std::filesystem::path Table::save_path(int round) const { return save_in(folder_, code(), round); }

void Table::write_roster(const Roster& roster) const {
  write_file(
      folder_ / (code() + ".json"), [&roster](std::ostream& out) { out << to_json(roster); },
      IfExists::replace, Readers::owner_only);
}

void Table::store() {
  game_.save_as(save_path(0), Readers::owner_only);
  write_roster(roster_);
}

void Table::retire() {
  std::error_code ignored;
  std::filesystem::remove(folder_ / (code() + ".json"), ignored);
  std::filesystem::remove(save_path(0), ignored);
}

int Table::seated_people() const {
  return static_cast<int>(
      std::count_if(roster_.members.begin(), roster_.members.end(),
                    [](const Member& member) { return member.seat.has_value(); }));
}

const Member& Table::admit(std::string name, bool wants_seat) {
  const int seated = seated_people();
  const bool is_seated = wants_seat && in_lobby() && !preparing_ &&
                         seated + std::ssize(roster_.bots) < session().match().player_count();
  if (!is_seated && roster_.members.size() >= static_cast<std::size_t>(seated) + limit::watchers) {
    throw Refusal(503, "full",
                  concat("This game has its limit of ", limit::watchers, " watchers."));
  }
  if (name.empty()) name = is_seated ? concat("Player ", seated + 1) : "Watcher";
  Roster grown = roster_;
  grown.members.push_back({secret(32, "0123456789abcdef"), std::move(name),
                           is_seated ? std::optional{seated} : std::nullopt});
  write_roster(grown);
  roster_ = std::move(grown);
  announce_seats();
  return roster_.members.back();
}

std::optional<std::size_t> Table::find(std::string_view token) const {
  for (std::size_t member = 0; member < roster_.members.size(); ++member) {
    if (same_secret(roster_.members[member].token, token)) return member;
  }
  return std::nullopt;
}

void Table::attach(const std::shared_ptr<Peer>& peer, std::size_t member, Clock::time_point now) {
  visitors_.push_back({peer, member, {}});
  send_state(visitors_.back(), now);
  announce_seats();
}

void Table::detach(const Peer& peer, Clock::time_point now) {
  std::erase_if(visitors_, [&peer](const Visitor& visitor) { return visitor.peer.get() == &peer; });
  left_at_ = now;
  announce_seats();
}

std::vector<SeatInfo> Table::seats() const {
  std::vector<SeatInfo> all(session().match().players().size());
  for (std::size_t seat = 0; seat < all.size(); ++seat) {
    const std::size_t from_last = all.size() - seat;
    if (in_lobby() && from_last <= roster_.bots.size())
      all[seat].bot = roster_.bots[roster_.bots.size() - from_last];
    if (!in_lobby()) all[seat].bot = session().bot(static_cast<int>(seat));
  }
  for (const Member& member : roster_.members) {
    if (member.seat) all[static_cast<std::size_t>(*member.seat)].name = member.name;
  }
  for (const Visitor& visitor : visitors_) {
    if (const auto seat = roster_.members[visitor.member].seat)
      all[static_cast<std::size_t>(*seat)].connected = true;
  }
  return all;
}

void Table::send_state(Visitor& visitor, Clock::time_point now) {
  const auto seat = roster_.members[visitor.member].seat;
  const auto wait =
      std::chrono::ceil<std::chrono::milliseconds>(std::max(opens_at_ - now, Clock::duration{}));
  visitor.view = View(atlas_, seat);
  visitor.peer->send(visitor.view.state(
      session(), {code(), link_, roster_.round, visitor.member == 0, seats(), wait}));
}

void Table::announce_seats() {
  const std::string message = seats_message(seats());
  for (const Visitor& visitor : visitors_) visitor.peer->send(message);
}

void Table::announce_state(Clock::time_point now) {
  for (Visitor& visitor : visitors_) send_state(visitor, now);
}

void Table::announce_step(const Step& step, Clock::time_point now, const Peer* mover,
                          std::optional<std::int64_t> echo) {
  length_ += length_of(step);
  for (Visitor& visitor : visitors_)
    visitor.peer->send(
        visitor.view.step(session(), step, visitor.peer.get() == mover ? echo : std::nullopt));
  if (is_over()) announce_state(now);
}

void Table::move(const Peer& peer, std::size_t member, Direction direction,
                 std::optional<std::int64_t> echo, Clock::time_point now) {
  const auto seat = roster_.members[member].seat;
  const Match& match = session().match();
  if (!seat || session().bot(*seat)) throw Refusal(403, "watching", "You are watching this game.");
  if (in_lobby() || now < opens_at_)
    throw Refusal(409, "not-started", "The game has not started yet.");
  if (is_over()) throw Refusal(409, "over", "The game is over.");
  if (length_ >= limit::moves)
    throw Refusal(
        409, "too-long",
        concat("This game has reached its limit of ", counted(limit::moves, "move"), '.'));
  if (match.rules().live && !paces_[static_cast<std::size_t>(*seat)].spend(now)) {
    throw Refusal(429, "too-fast",
                  concat("A live game allows ", static_cast<int>(limit::live_moves.per_second),
                         " moves a second."));
  }
  while (const Step* step = bots_.catch_up(game_.session(), *seat)) announce_step(*step, now);

  const Outcome outcome = game_.session().move(*seat, direction);
  if (outcome == Outcome::blocked)
    throw Refusal(409, "blocked",
                  concat("Not that way: ", obstacle_text(match, *seat, direction), '.'));
  if (outcome != Outcome::moved)
    throw Refusal(409, is_over() ? "over" : "out-of-turn",
                  is_over() ? "The game is over." : "It is not your turn.");
  announce_step(match.steps().back(), now, &peer, echo);
}

void Table::hand_to_bot(int seat, Clock::time_point now) {
  const std::vector<SeatInfo> all = seats();
  if (in_lobby() || seat < 0 || seat >= std::ssize(all) || session().bot(seat))
    throw Refusal(409, "no-such-seat", "No person plays in that seat.");
  if (all[static_cast<std::size_t>(seat)].connected)
    throw Refusal(409, "present", "That player is still here.");
  game_.session().apply({Action::Kind::hand_over, seat, {}, Bot::explorer});
  announce_seats();
  if (is_over()) announce_state(now);
}

bool Table::tick(Clock::time_point now) {
  // Bots wait while nobody is there, so that a dropped connection loses no solo game.
  if (in_lobby() || visitors_.empty() || now < opens_at_ || length_ >= limit::moves) {
    bots_.pause();
    return false;
  }
  const Step* step = bots_.advance(game_.session(), now);
  if (step != nullptr) announce_step(*step, now);
  return step != nullptr;
}

Setup Table::next_round() const {
  if (preparing_) throw Refusal(409, "under-way", "The game is starting.");
  Setup setup = session().setup();
  for (const Member& member : roster_.members) {
    if (member.seat) setup.names[*member.seat] = member.name;
  }
  if (in_lobby()) {
    // Empty seats are taken away, and the bots move up.
    int& players = setup.options.rules.players = seated_people();
    for (const Bot bot : roster_.bots) setup.options.bots[players++] = bot;
    if (players == 0) throw Refusal(409, "nobody", "Nobody has joined yet.");
    return setup;
  }
  // A seat that was handed to a bot is its player's again, if they are back.
  const std::vector<SeatInfo> all = seats();
  setup.options.bots.clear();
  for (int seat = 0; const SeatInfo& info : all) {
    if (info.bot && !info.connected) setup.options.bots[seat] = *info.bot;
    ++seat;
  }
  return setup;
}

void Table::begin_round(Session fresh, Clock::time_point now) {
  RecordedGame game(std::move(fresh));
  Roster next = roster_;
  next.bots.clear();
  // A save that no roster names is left from a crash at this very point.
  std::error_code ignored;
  std::filesystem::remove(save_path(++next.round), ignored);
  game.save_as(save_path(next.round), Readers::owner_only);
  write_roster(next);
  std::filesystem::remove(save_path(0), ignored);

  roster_ = std::move(next);
  game_ = std::move(game);
  bots_.pause();
  length_ = 0;
  atlas_ = std::make_shared<Atlas>(session().match().layout());
  if (session().match().rules().live && session().match().player_count() > 1)
    opens_at_ = now + countdown;
  announce_state(now);
}

}  // namespace maze::server
