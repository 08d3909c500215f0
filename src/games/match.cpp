#include "maze/match.hpp"

#include <stdexcept>

#include "model/ends.hpp"
#include "model/move_rule.hpp"
#include "model/play_limit.hpp"
#include "search/routes/goal_map.hpp"

namespace maze {

using namespace detail;

Match::Match(const Layout& layout, Rules rules) : rules_(rules) {
  constexpr int most_players = 1'000'000;
  require_ends(layout);
  require_playable(form_of(layout), layout.place_count());
  if (rules.players < 0 || rules.players > most_players)
    throw Error(concat("the number of players must be from 1 to ", grouped(most_players)));
  if (form_of(layout) == MazeForm::tiles) tiles_ = std::make_shared<Maze>(*layout.grid());
  if (form_of(layout) == MazeForm::rooms) rooms_ = std::make_shared<NodeMaze>(*layout.graph());
  map_ = std::make_shared<GoalMap>(layout);
  place_players(layout.starts());
}

void Match::place_players(const std::vector<Place>& starts) {
  if (starts.empty()) throw Error("there is no start to place a player on");
  for (const Place start : starts) require_place(start, layout().place_count());
  winnable_ = std::ranges::any_of(starts, [this](Place start) { return map_->has_route(start); });
  players_.resize(rules_.players == 0 ? starts.size() : static_cast<std::size_t>(rules_.players));
  for (std::size_t i = 0; i < players_.size(); ++i) players_[i].start = starts[i % starts.size()];
  restart();
}

const Layout& Match::layout() const { return map_->layout(); }

Place Match::neighbour(Place from, Direction direction) const {
  if (const Shape* shape = layout().shape()) return shape->neighbour(from, direction);
  if (is_diagonal(direction)) return no_place;
  if (rooms_) return rooms_->place(rooms_->node(from).getAttachedNode(static_cast<int>(direction)));
  const Grid& grid = *layout().grid();
  const Position to = grid.position(from) + direction;
  return tiles_->can_move_to_tile(to) ? grid.place(to) : no_place;
}

Place Match::jump(Place from) const {
  return rooms_ ? rooms_->place(rooms_->node(from).getSnakeLadderNode()) : no_place;
}

bool Match::is_goal(Place place) const {
  if (tiles_) return tiles_->tile(layout().grid()->position(place)).is_end();
  if (rooms_) return rooms_->is_destination(&rooms_->node(place));
  return layout().is_goal(place);
}

bool Match::can_move(int number, Direction direction) const {
  return neighbour(player(number).place, direction) != no_place;
}

bool Match::in_play(int number) const {
  return player(number).status == PlayerStatus::playing && !over_;
}

bool Match::may_move(int number) const {
  return in_play(number) && (rules_.live || number == turn_);
}

std::vector<int> Match::winners() const {
  if (!over_ || arrivals_.empty()) return {};
  // Those who share a win arrived in one round, and so in the order of their numbers.
  return rules_.finish_round && !rules_.everyone_finishes ? arrivals_
                                                          : std::vector{arrivals_.front()};
}

std::optional<Jump> Match::jump_from(Place from) const {
  const Place to = jump(from);
  return to == no_place ? std::nullopt : std::optional{Jump{from, to, map_->jump_kind(from)}};
}

std::vector<Direction> Match::exits(int number) const {
  std::vector<Direction> open;
  for (const Direction direction : layout().directions()) {
    if (can_move(number, direction)) open.push_back(direction);
  }
  return open;
}

std::vector<Place> Match::trail(int number) const {
  std::vector<Place> places{player(number).start};
  for (const Step& step : steps_) {
    if (step.player != number) continue;
    for (const Jump& jump : step.jumps) places.push_back(jump.from);
    places.push_back(step.to);
  }
  return places;
}

std::optional<std::size_t> Match::distance_from(Place from) const {
  if (from >= layout().place_count())
    throw std::out_of_range(concat("place ", from, " is outside the maze"));
  return map_->has_route(from) ? std::optional<std::size_t>{map_->distance(from)} : std::nullopt;
}

Route Match::shortest_route_from(Place from) const {
  return distance_from(from) ? map_->route(from) : Route();
}

std::optional<Direction> Match::best_move_from(Place from) const {
  return distance_from(from) ? map_->best_move(from) : std::nullopt;
}

Outcome Match::outcome_of(int number, Direction direction) const {
  if (!may_move(number)) return over_ ? Outcome::match_over : Outcome::out_of_turn;
  return can_move(number, direction) ? Outcome::moved : Outcome::blocked;
}

Outcome Match::move(int number, Direction direction) {
  if (const Outcome outcome = outcome_of(number, direction); outcome != Outcome::moved)
    return outcome;
  Step step{number, direction, player(number).place};
  std::vector<Place> jumped_from;
  step.to = make_move(*this, step.from, direction, &jumped_from);
  for (const Place room : jumped_from) step.jumps.push_back(jump_from(room).value());

  undone_.clear();
  apply(std::move(step));
  return Outcome::moved;
}

std::optional<Direction> Match::hint(int number) {
  const auto direction = best_move_from(player(number).place);
  if (direction) ++players_[static_cast<std::size_t>(number)].hints;
  return direction;
}

bool Match::undo() {
  if (!can_undo()) return false;
  const Step& step = undone_.emplace_back(std::move(steps_.back()));
  steps_.pop_back();
  Player& mover = players_[static_cast<std::size_t>(step.player)];
  if (mover.status == PlayerStatus::arrived) arrivals_.pop_back();
  mover.place = step.from;
  mover.status = PlayerStatus::playing;
  --mover.moves;
  turn_ = step.player;
  over_ = false;
  return true;
}

bool Match::redo() {
  if (undone_.empty()) return false;
  apply(std::move(undone_.back()));
  undone_.pop_back();
  return true;
}

void Match::restart() {
  steps_.clear();
  undone_.clear();
  fixed_steps_ = 0;
  arrivals_.clear();
  for (int number = 0; number < player_count(); ++number) put_on_start(number);
  turn_ = 0;
  pass_turn_from(player_count() - 1);
}

int Match::add_player() {
  const int number = player_count();
  players_.push_back({layout().starts()[players_.size() % layout().starts().size()]});
  put_on_start(number);
  fix_steps();
  return number;
}

void Match::withdraw(int number) {
  players_.at(static_cast<std::size_t>(number)).status = PlayerStatus::cut_off;
  withdrawn_.insert(number);
  std::erase(arrivals_, number);
  fix_steps();
  if (!over_ && number == turn_) pass_turn_from(number);
}

void Match::stop() {
  fix_steps();
  over_ = true;
}

void Match::put_on_start(int number) {
  Player& each = players_[static_cast<std::size_t>(number)];
  each = {each.start, each.start, 0, each.hints,
          has_withdrawn(number) ? PlayerStatus::cut_off : status_at(each.start)};
  if (each.status == PlayerStatus::arrived) arrivals_.push_back(number);
}

void Match::fix_steps() {
  fixed_steps_ = steps_.size();
  undone_.clear();
}

void Match::apply(Step step) {
  Player& mover = players_[static_cast<std::size_t>(step.player)];
  mover.place = step.to;
  mover.status = status_at(step.to);
  ++mover.moves;
  if (mover.status == PlayerStatus::arrived) arrivals_.push_back(step.player);
  pass_turn_from(step.player);
  steps_.push_back(std::move(step));
}

/// Gives the turn to the next player who is still in, or ends the match.
void Match::pass_turn_from(int number) {
  const bool round_matters = rules_.finish_round && !rules_.live;
  over_ = true;
  for (int later = 1; later <= player_count(); ++later) {
    const int next = (number + later) % player_count();
    if (player(next).status != PlayerStatus::playing) continue;
    over_ = !arrivals_.empty() && !rules_.everyone_finishes && (!round_matters || next <= number);
    if (!over_) turn_ = next;
    return;
  }
}

PlayerStatus Match::status_at(Place place) const {
  if (is_goal(place)) return PlayerStatus::arrived;
  if (std::ranges::none_of(layout().directions(),
                           [&](Direction way) { return neighbour(place, way) != no_place; }))
    return PlayerStatus::boxed_in;
  return winnable_ && !map_->has_route(place) ? PlayerStatus::cut_off : PlayerStatus::playing;
}

}  // namespace maze
