#include "server/protocol/view.hpp"

#include <set>

#include "maze/solve.hpp"
#include "maze/text.hpp"
#include "maze/unicode.hpp"
#include "server/protocol/json.hpp"
#include "server/protocol/scores.hpp"
#include "server/protocol/shapes.hpp"

namespace maze::server {

using namespace detail;

namespace {

constexpr std::size_t recent_steps = 2000;
constexpr int few_players = 4;

Json seats_of(const std::vector<SeatInfo>& seats) {
  Json list = Json::array();
  for (const SeatInfo& seat : seats)
    list.push_back({{"name", or_null(seat.name)},
                    {"bot", seat.bot ? Json(name_of(*seat.bot)) : Json()},
                    {"connected", seat.connected}});
  return list;
}

/// The keys of a state that only a hosted game has, for the options that make it one.
Json hosting_of(const Session& session, const Heading& heading) {
  const Roster& roster = heading.roster;
  Json keys{{"everyone_finishes", session.match().rules().everyone_finishes},
            {"drop_in", session.setup().drop_in},
            {"capacity", roster.capacity},
            {"starting", heading.is_starting},
            {"waiting", heading.waits_for_seat},
            {"stands_in", heading.is_host && heading.has_stand_in},
            {"repeat", roster.maze.is_repeat},
            {"level", or_null(roster.maze.level)},
            {"daily", or_null(roster.maze.daily)},
            {"time_limit_ms", or_null(roster.time_limit)},
            {"clock_ms", heading.clock.count()}};
  if (heading.placings) keys["standings"] = standings_of(heading.placings.value(), heading.roster);
  return keys;
}

std::string_view word_for(PlayerStatus status) {
  return std::array<std::string_view, 4>{"playing", "arrived", "boxed-in",
                                         "cut-off"}[static_cast<std::size_t>(status)];
}

Json json_of_player(const Match& match, int seat, Json at = {}) {
  const Player& player = match.player(seat);
  if (match.has_withdrawn(seat))
    return {{"at", nullptr}, {"moves", player.moves}, {"status", "removed"}};
  return {{"at", std::move(at)}, {"moves", player.moves}, {"status", word_for(player.status)}};
}

Json empty_board() {
  return {{"tiles", Json::array()}, {"rooms", Json::array()}, {"jumps", Json::array()}};
}

/// Completes a state for a watcher who is told nothing of the maze.
Json without_the_maze(Json state, const Session& session) {
  const Match& match = session.match();
  state["board"] = empty_board();
  for (int seat = 0; seat < match.player_count(); ++seat) {
    state["players"].push_back(json_of_player(match, seat));
    state["trails"].push_back(Json::array());
  }
  // Only a hosted game, which has standings, can be over and still hidden.
  if (session.finished()) {
    state["result"] = {
        {"winners", match.winners()}, {"ranking", state["standings"]}, {"route", Json::array()}};
  }
  return state;
}

}  // namespace

Sight sight_in(const Session& session, const Roster& roster, std::optional<int> seat) {
  // Without the keys of a hosted game, a client expects the maze whenever the game is over.
  const bool may_undo =
      session.setup().is_hosted() && roster.seated() == 1 && session.match().can_undo();
  return Sight(session, seat, may_undo ? Sight::Undo::possible : Sight::Undo::impossible);
}

std::string_view phase_of(const Session& session, int round) {
  if (round == 0) return "lobby";
  return session.finished() ? "over" : "playing";
}

/// Puts things into JSON as one view may know them.
class View::Teller {
 public:
  Teller(View& view, const Session& session)
      : view_(view),
        sight_(Sight::through(session, view.viewers_)),
        match_(session.match()),
        layout_(match_.layout()) {
    if (!sight_.is_whole())
      origin_ = position(match_.player(sight_.viewers().front()).start).value_or(Position{});
  }

  [[nodiscard]] const Sight& sight() const { return sight_; }

  /// `[x, y]` for a tile and the name for a room, or null if it has not been seen.
  [[nodiscard]] Json place(Place at) const {
    if (!sight_.has_seen(at)) return {};
    return layout_.grid() != nullptr ? point(layout_.grid()->position(at)) : Json(layout_.name(at));
  }

  [[nodiscard]] Json player(int seat) const {
    return json_of_player(match_, seat, place(match_.player(seat).place));
  }

  [[nodiscard]] Json players() const {
    Json list = Json::array();
    for (int seat = 0; seat < match_.player_count(); ++seat) list.push_back(player(seat));
    return list;
  }

  /// A rival's jump is their own discovery.
  [[nodiscard]] Json jumps_of(const Step& step) const {
    Json list = Json::array();
    if (!sight_.follows(step.player)) return list;
    for (const Jump& each : step.jumps) list.push_back(jump(each));
    return list;
  }

  /// Before the recent steps each place is told once, and in a crowd only the viewer's own.
  [[nodiscard]] Json trails() const {
    Json lists(match_.players().size(), Json::array());
    std::set<std::pair<int, Place>> told;
    for (std::size_t later = match_.steps().size(); const Step& step : match_.steps()) {
      const bool is_kept = step.player == view_.seat_ || match_.player_count() <= few_players;
      if (--later >= recent_steps && !(is_kept && told.emplace(step.player, step.from).second))
        continue;
      if (Json from = place(step.from); !from.is_null())
        lists[static_cast<std::size_t>(step.player)].push_back(std::move(from));
    }
    return lists;
  }

  /// What has been discovered since the last call.
  Json discoveries() {
    Json board = empty_board();
    for (std::size_t viewer = 0; viewer < view_.cursors_.size(); ++viewer) {
      const Discovery& eye = *sight_.eyes()[viewer];
      Cursor& cursor = view_.cursors_[viewer];
      for (; cursor.places < eye.places().size(); ++cursor.places) {
        const Place at = eye.places()[cursor.places];
        if (!view_.told_[at]) add_place(at, board);
        view_.told_[at] = true;
      }
      for (; cursor.jumps < eye.jumps().size(); ++cursor.jumps)
        board["jumps"].push_back(jump(eye.jumps()[cursor.jumps]));
    }
    return board;
  }

  [[nodiscard]] Json whole_board() const {
    Json board{{"rows", Json::array()}, {"rooms", Json::array()}, {"jumps", Json::array()}};
    for (int row = 0; layout_.grid() != nullptr && row < layout_.grid()->rows(); ++row) {
      std::string letters;
      for (int column = 0; column < layout_.grid()->columns(); ++column)
        letters += letter({row, column});
      board["rows"].push_back(letters);
    }
    for (Place room = 0; layout_.grid() == nullptr && room < layout_.place_count(); ++room) {
      add_place(room, board);
      if (const auto found = match_.jump_from(room)) board["jumps"].push_back(jump(*found));
    }
    return board;
  }

  [[nodiscard]] Json result() const {
    Json order = Json::array();
    const std::vector<int> seats = ranking(match_);
    for (const int seat : seats) {
      const Player& player = match_.player(seat);
      order.push_back({{"seat", seat},
                       {"moves", player.moves},
                       {"shortest", or_null(match_.distance_from(player.start))},
                       {"left", or_null(match_.distance_from(player.place))}});
    }
    const Place start =
        match_.player(view_.seat_.value_or(seats.empty() ? 0 : seats.front())).start;
    Json route = Json::array();
    if (sight_.is_whole()) {
      for (const Place at : trace(layout_, start, match_.shortest_route_from(start)))
        route.push_back(place(at));
    }
    return {{"winners", match_.winners()}, {"ranking", order}, {"route", route}};
  }

 private:
  [[nodiscard]] std::optional<Position> position(Place at) const {
    return view_.atlas_->plan ? std::optional{view_.atlas_->plan->position(at)} : std::nullopt;
  }

  [[nodiscard]] Json point(Position at) const {
    return {at.column - origin_.column, at.row - origin_.row};
  }

  [[nodiscard]] char letter(Position at) const {
    if (!layout_.grid()->is_open(at)) return '#';
    return layout_.grid()->is_goal(layout_.grid()->place(at)) ? 'E' : '.';
  }

  [[nodiscard]] Json jump(const Jump& taken) const {
    return {{"from", layout_.name(taken.from)},
            {"to", layout_.name(taken.to)},
            {"kind", folded(name_of(taken.kind))}};
  }

  void add_tile(Position at, Json& board) const {
    Json tile = point(at);
    tile.push_back(std::string(1, letter(at)));
    board["tiles"].push_back(std::move(tile));
  }

  void add_place(Place at, Json& board) const {
    if (const Grid* grid = layout_.grid()) {
      const Position tile = grid->position(at);
      add_tile(tile, board);
      // Beside an open tile, the edge of the maze shows as a wall.
      for (int around = 0; around < 9 && grid->is_open(at); ++around) {
        const Position beside{tile.row + around / 3 - 1, tile.column + around % 3 - 1};
        if (!grid->contains(beside)) add_tile(beside, board);
      }
      return;
    }
    if (layout_.shape() != nullptr) {
      if (!board.contains("woven")) board["woven"] = view_.atlas_->is_woven;
      return board["cells"].push_back(json_of_cell(layout_, at));
    }
    std::string exits;
    for (const Direction direction : directions) {
      if (layout_.graph()->neighbour(at, direction) != no_place) exits += letter_of(direction);
    }
    const auto square = position(at);
    board["rooms"].push_back({{"name", layout_.name(at)},
                              {"square", square ? point(*square) : Json()},
                              {"exits", sight_.knows_exits(at) ? Json(exits) : Json()},
                              {"goal", layout_.graph()->is_goal(at)}});
  }

  View& view_;
  Sight sight_;
  const Match& match_;
  const Layout& layout_;
  Position origin_;
};

std::string View::state(const Session& session, const Heading& heading) {
  const Match& match = session.match();
  const std::string_view phase = phase_of(session, heading.roster.round);
  const Sight sight = sight_in(session, heading.roster, seat_);
  const bool is_secret = !sight.is_whole();
  Json message{{"type", "state"},
               {"code", heading.roster.code},
               {"link", heading.link},
               {"round", heading.roster.round},
               {"phase", phase},
               {"game", name_of(match.layout().game())},
               {"live", match.rules().live},
               {"hidden", session.hidden()},
               {"maze", is_secret || phase == "lobby" ? Json() : Json(session.setup().title)},
               {"seat", or_null(seat_)},
               {"host", heading.is_host},
               {"projector", is_projector_},
               {"seats", seats_of(heading.seats)}};
  if (heading.is_owner) {
    message["projector_link"] =
        concat(heading.link, "&view=projector&key=", heading.roster.projector_key);
  }
  if (const Shape* shape = match.layout().shape()) {
    const std::string& named = heading.roster.maze.shape;
    message["shape"] = named.empty() ? shape->tiling() : std::string_view(named);
  }
  if (session.setup().is_hosted()) message.update(hosting_of(session, heading));
  if (phase == "lobby") return text_of(message);

  message.update({{"countdown", heading.countdown.count()},
                  {"winnable", match.winnable()},
                  {"turn", match.turn()}});
  if (is_secret && !seat_ && !is_projector_) {
    shown_ = Shown::nothing;
    return text_of(without_the_maze(std::move(message), session));
  }

  shown_ = is_secret ? Shown::discoveries : Shown::whole;
  viewers_ = sight.viewers();
  cursors_.assign(viewers_.size(), {});
  told_.assign(is_secret ? match.layout().place_count() : 0, false);
  Teller teller(*this, session);
  message.update({{"players", teller.players()}, {"trails", teller.trails()}});
  if (phase == "over") message["result"] = teller.result();
  if (phase == "over" && heading.placings) message["result"]["ranking"] = message["standings"];
  if (!is_secret && atlas_->whole_board.empty())
    atlas_->whole_board = text_of(teller.whole_board());
  // The whole board is the bulk of a message, so it is put into words only once for everyone.
  std::string text = text_of(message);
  return text.insert(text.size() - 1, ",\"board\":" + (is_secret ? text_of(teller.discoveries())
                                                                 : atlas_->whole_board));
}

std::string View::step(const Session& session, const Step& step, std::optional<std::int64_t> echo,
                       bool runs_on) {
  Json message{{"type", "step"}, {"seat", step.player}, {"turn", session.match().turn()}};
  if (shown_ == Shown::nothing) {
    message["player"] = json_of_player(session.match(), step.player);
    message["jumps"] = Json::array();
    return text_of(message);
  }
  Teller teller(*this, session);
  message["player"] = teller.player(step.player);
  message["jumps"] = teller.jumps_of(step);
  if (echo) message["id"] = *echo;
  if (runs_on) message["running"] = true;
  if (!teller.sight().is_whole() && teller.sight().follows(step.player)) {
    message["found"] = teller.discoveries();
    message["players"] = teller.players();  // rivals may have come into sight
  }
  return text_of(message);
}

std::string seats_message(const std::vector<SeatInfo>& seats) {
  return text_of({{"type", "seats"}, {"seats", seats_of(seats)}});
}

std::string standings_message(const Heading& heading) {
  return text_of({{"type", "standings"},
                  {"standings", standings_of(heading.placings.value(), heading.roster)}});
}

}  // namespace maze::server
