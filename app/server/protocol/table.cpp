#include "server/protocol/table.hpp"

#include "maze/save.hpp"
#include "maze/text.hpp"
#include "server/protocol/scores.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr Millis countdown{3000};

/// A seat can pass between a person and a bot, so who made a move depends on when it was made.
bool has_a_person_moved(const Session& session) {
  std::map<int, Bot> bots = session.setup().options.bots;
  for (const Action& action : session.actions()) {
    if (action.kind == Action::Kind::move && !bots.contains(action.player)) return true;
    if (action.kind == Action::Kind::hand_over) bots.emplace(action.player, action.bot);
    if (action.kind == Action::Kind::take_back) bots.erase(action.player);
  }
  return false;
}

/// For files that were written or copied with wider permissions.
void keep_private(const std::filesystem::path& file) {
  using std::filesystem::perms;
  std::error_code ignored;
  permissions(file, perms::owner_read | perms::owner_write, ignored);
}

}  // namespace

Table::Table(Roster roster, Session session, GameFolder& folder, std::string link,
             Clock::time_point now)
    : roster_(std::move(roster)),
      session_(std::move(session)),
      folder_(&folder),
      link_(std::move(link)),
      atlas_(std::make_shared<Atlas>(session_.match().layout())),
      stopwatch_(std::max(roster_.clock, Millis{})),
      left_at_(now) {
  if (in_lobby())
    roster_.capacity = session_.match().player_count() - static_cast<int>(roster_.bots.size());
  for (std::size_t member = 0; member < roster_.members.size(); ++member) presence_.expect(now);
  for (const Step& step : session_.match().steps()) length_ += length_of(step);
}

Table Table::restore(GameFolder& folder, const std::filesystem::path& roster_file,
                     const std::string& link_prefix, Clock::time_point now) {
  std::ifstream in = open_for_reading(roster_file);
  Roster roster = parse_roster(in);
  const std::filesystem::path save = folder.save(roster.code, roster.round);
  keep_private(roster_file);
  keep_private(save);
  // The clock is not stored with each move, but the save's date tells how long play went on.
  const auto unrecorded = last_write_time(save) - last_write_time(roster_file);
  roster.clock += std::max(std::chrono::floor<Millis>(unrecorded), Millis{});
  Session game = resume_save(save, [](const Diagnostic&) {});
  const int seats = game.match().player_count();
  const auto is_misplaced = [seats](const Member& member) {
    return member.seat && (*member.seat < 0 || *member.seat >= seats);
  };
  if (roster.code != roster_file.stem() || seats > limit::seats_in_a_round ||
      roster.members.empty() || std::ranges::any_of(roster.members, is_misplaced))
    throw Error("it does not match its save");
  const std::string link = link_prefix + roster.code;
  Table table(std::move(roster), std::move(game), folder, link, now);
  table.mend_after_restart(now);
  return table;
}

/// The server may have stopped between a line of the save and the roster that goes with it.
void Table::mend_after_restart(Clock::time_point now) {
  if (in_lobby()) return;
  if (roster_.skipped_last_round) folder_->remove(save_path(roster_.round - 1));
  for (const int seat : session().people()) {
    if (!roster_.member_in(seat)) session_.apply({Action::Kind::leave, seat});
  }
  keep_score(now);
}

/// Only such a round has results, and a save that outlasts it. Bots set off by themselves, so their
/// moves do not count, except for an arrival in a race that has only bots.
bool Table::was_played() const {
  return roster_.results.contains(roster_.round) || has_a_person_moved(session()) ||
         (!in_lobby() && roster_.seated() == 0 && !session().match().arrivals().empty());
}

/// Those who arrived in a round that is given up keep their points.
Roster Table::roster_after_round() const {
  Roster after = roster_;
  if (!after.arrivals.empty() && was_played())
    after.results.try_emplace(after.round, placings_in(session(), roster_));
  after.arrivals.clear();
  return after;
}

void Table::write_roster(Roster& roster, Millis clock) const {
  roster.clock = clock;
  write_file(
      folder_->roster(code()), [&roster](std::ostream& out) { out << to_json(roster); },
      IfExists::replace, Readers::owner_only);
  folder_->count(folder_->roster(code()));
}

void Table::write_roster(Clock::time_point now) { write_roster(roster_, stopwatch_.read(now)); }

void Table::store() {
  start_save(session_, save_path(0), Readers::owner_only);
  folder_->count(save_path(0));
}

void Table::retire() {
  if (const Roster last = roster_after_round(); !last.results.empty()) {
    write_file(
        folder_->results(code()), [&last](std::ostream& out) { out << results_csv(last); },
        IfExists::replace, Readers::owner_only);
    folder_->count(folder_->results(code()));
  }
  folder_->remove(folder_->roster(code()));
  close_save();
}

void Table::close_save() const {
  if (was_played()) return folder_->count(save_path(roster_.round));
  folder_->remove(save_path(roster_.round));
}

Setup Table::plan_round(Clock::time_point now) {
  if (lineup_) throw round_is_starting();
  const std::vector<SeatInfo> all = seats();
  const auto comes_along = [&](std::size_t member) {
    return !drops_in() || presence_.is_here(member, now);
  };
  Setup setup = session().setup();
  setup.names.clear();
  setup.options.bots.clear();
  std::vector<std::size_t> lineup;
  std::vector<Bot> bots;
  for (std::size_t seat = 0; seat < all.size(); ++seat) {
    const auto member = roster_.member_in(static_cast<int>(seat));
    const auto bot = all[seat].bot;
    if (!member && bot) bots.push_back(*bot);
    if (!member || !comes_along(*member)) continue;
    // A seat that was handed to a bot is its player's again, if they are back.
    if (bot && !all[seat].connected) setup.options.bots[static_cast<int>(lineup.size())] = *bot;
    lineup.push_back(*member);
  }
  for (std::size_t member = 0; drops_in() && member < roster_.members.size(); ++member) {
    const Member& watcher = roster_.members[member];
    if (!watcher.seat && watcher.wants_seat && comes_along(member) &&
        std::ssize(lineup) < roster_.capacity)
      lineup.push_back(member);
  }

  // Empty seats are taken away, and the bots move up.
  int& players = setup.options.rules.players = 0;
  for (const std::size_t member : lineup) setup.names[players++] = roster_.members[member].name;
  for (const Bot bot : bots) setup.options.bots[players++] = bot;
  if (players == 0) throw Refusal(409, "nobody", "Nobody has joined yet.");
  lineup_ = std::move(lineup);
  return setup;
}

void Table::begin_round(Session fresh, MazeFacts maze, Clock::time_point now) {
  // A round that takes the place of one that was not played needs no more room.
  if (was_played()) folder_->require_room(now);
  const std::vector<std::size_t> lineup = std::exchange(lineup_, std::nullopt).value();
  const Match& match = fresh.match();
  const Millis wait = match.rules().live && match.player_count() > 1 ? countdown : Millis{};
  Roster next = roster_after_round();
  next.skipped_last_round = !was_played();
  next.bots.clear();
  next.maze = std::move(maze);
  for (Member& member : next.members) member.seat.reset();
  for (int seat = 0; const std::size_t member : lineup) next.members[member].seat = seat++;
  // A save that no roster names is left from a crash at this very point.
  folder_->remove(save_path(++next.round));
  start_save(fresh, save_path(next.round), Readers::owner_only);
  folder_->count(save_path(next.round));
  write_roster(next, -wait);
  close_save();

  roster_ = std::move(next);
  session_ = std::move(fresh);
  pacer_.cancel(game_over());
  pacer_ = {};
  length_ = 0;
  atlas_ = std::make_shared<Atlas>(session().match().layout());
  opens_at_ = now + wait;
  stopwatch_ = Stopwatch();
  keep_time(now);
  clock_is_stored_ = true;
  keep_score(now);
  announce_state(now);
  // Whoever came while the maze was being made is a late-comer.
  for (std::size_t member = 0; drops_in() && member < roster_.members.size(); ++member) {
    if (presence_.is_here(member, now)) give_seat(member, now);
  }
}

}  // namespace maze::server
