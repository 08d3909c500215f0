#include "server/protocol/table.hpp"

#include "base/text.hpp"
#include "record/save_file.hpp"
#include "server/protocol/scores.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr Millis countdown{3000};

std::filesystem::path save_in(const std::filesystem::path& folder, const std::string& code,
                              int round) {
  return folder / concat(code, '-', round, ".save");
}

/// For files that were written or copied with wider permissions.
void keep_private(const std::filesystem::path& file) {
  using std::filesystem::perms;
  std::error_code ignored;
  permissions(file, perms::owner_read | perms::owner_write, ignored);
}

}  // namespace

Table::Table(Roster roster, Session session, std::filesystem::path folder, std::string link,
             Clock::time_point now)
    : roster_(std::move(roster)),
      session_(std::move(session)),
      folder_(std::move(folder)),
      link_(std::move(link)),
      atlas_(std::make_shared<Atlas>(session_.match().layout())),
      stopwatch_(std::max(roster_.clock, Millis{})),
      left_at_(now) {
  if (in_lobby())
    roster_.capacity = session_.match().player_count() - static_cast<int>(roster_.bots.size());
  for (std::size_t member = 0; member < roster_.members.size(); ++member) presence_.expect(now);
  for (const Step& step : session_.match().steps()) length_ += length_of(step);
}

bool Table::has_files(const std::filesystem::path& folder, const std::string& code) {
  return name_is_taken(folder / (code + ".json")) || name_is_taken(save_in(folder, code, 0)) ||
         name_is_taken(save_in(folder, code, 1));
}

Table Table::restore(const std::filesystem::path& roster_file, const std::string& link_prefix,
                     Clock::time_point now) {
  std::ifstream in = open_for_reading(roster_file);
  Roster roster = parse_roster(in);
  const std::filesystem::path save = save_in(roster_file.parent_path(), roster.code, roster.round);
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
  Table table(std::move(roster), std::move(game), roster_file.parent_path(), link, now);
  table.mend_after_restart(now);
  return table;
}

/// The server may have stopped between a line of the save and the roster that goes with it.
void Table::mend_after_restart(Clock::time_point now) {
  if (in_lobby()) return;
  for (const int seat : session().people()) {
    if (!roster_.member_in(seat)) session_.apply({Action::Kind::leave, seat});
  }
  keep_score(now);
}

std::filesystem::path Table::save_path(int round) const { return save_in(folder_, code(), round); }

void Table::write_roster(Roster& roster, Millis clock) const {
  roster.clock = clock;
  write_file(
      folder_ / (code() + ".json"), [&roster](std::ostream& out) { out << to_json(roster); },
      IfExists::replace, Readers::owner_only);
}

void Table::write_roster(Clock::time_point now) { write_roster(roster_, stopwatch_.read(now)); }

void Table::store() { start_save(session_, save_path(0), Readers::owner_only); }

void Table::retire() {
  std::error_code ignored;
  std::filesystem::remove(folder_ / (code() + ".json"), ignored);
  std::filesystem::remove(save_path(0), ignored);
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
  const std::vector<std::size_t> lineup = std::exchange(lineup_, std::nullopt).value();
  const Match& match = fresh.match();
  const Millis wait = match.rules().live && match.player_count() > 1 ? countdown : Millis{};
  Roster next = roster_;
  // Those who arrived in a round that is given up keep their points.
  if (!next.arrivals.empty()) next.results.try_emplace(next.round, placings_in(session(), roster_));
  next.arrivals.clear();
  next.bots.clear();
  next.maze = std::move(maze);
  for (Member& member : next.members) member.seat.reset();
  for (int seat = 0; const std::size_t member : lineup) next.members[member].seat = seat++;
  // A save that no roster names is left from a crash at this very point.
  std::error_code ignored;
  std::filesystem::remove(save_path(++next.round), ignored);
  start_save(fresh, save_path(next.round), Readers::owner_only);
  write_roster(next, -wait);
  std::filesystem::remove(save_path(0), ignored);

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
