#include "terminal/game_screen.hpp"

#include "base/text.hpp"
#include "game/next_maze.hpp"
#include "record/wording.hpp"
#include "maze/solve.hpp"
#include "terminal/panels.hpp"

namespace maze::terminal {

using namespace detail;

namespace {

constexpr double screen_aspect = 1.8;  // of the maze's part of an 80x24 terminal

std::optional<Direction> arrow(Key key) {
  return key >= keys::up && key <= keys::left ? std::optional{directions[key - keys::up]}
                                              : std::nullopt;
}

std::optional<Direction> wasd(Key key) {
  const std::size_t at = std::u32string_view(U"wdsa").find(key);
  return at == std::u32string_view::npos ? std::nullopt : std::optional{directions[at]};
}

/// The letters move as they do in line mode.
std::optional<Direction> letter(Key key) {
  return key < 0x80 ? parse_direction(std::string(1, static_cast<char>(key))) : std::nullopt;
}

std::filesystem::path unused_save_name() {
  std::error_code ignored;
  for (int number = 1;; ++number) {
    if (const std::string name = concat("maze-", number, ".save");
        !std::filesystem::exists(name, ignored))
      return name;
  }
}

}  // namespace

GameScreen::GameScreen(Session session, const Recording& recording)
    : session_(std::move(session)), view_(match().layout()) {
  begin();
  session_.record(recording, [this](const Diagnostic& warning) {
    warnings_.push_back(warning);
    message_ = to_string(warning);
  });
}

void GameScreen::begin() {
  people_.clear();
  for (int player = 0; player < match().player_count(); ++player) {
    if (!session_.bot(player)) people_.push_back(player);
  }
  if (match().rules().live && people_.size() > 2) {
    throw Error("a live game has keys for two people",
                "choose --players 2, or give the other seats to bots with --bot");
  }
  message_ = session_.hidden() ? "Explore, and find the goal." : "Find the way to the ★.";
  if (two_on_keyboard())
    message_ = concat(token_of(people_[0]), " has the arrows and ", token_of(people_[1]),
                      " has W A S D. Go!");
  if (!match().winnable()) {
    warnings_.push_back({.severity = Severity::warning, .message = std::string(no_route_warning)});
    message_ = concat("Warning: ", no_route_warning, '.');
  }
  under_way_ = people_.empty();
}

int GameScreen::focus() const {
  if (people_.empty()) return 0;
  if (match().rules().live) return people_.front();
  const auto next = std::lower_bound(people_.begin(), people_.end(), match().turn());
  return next == people_.end() ? people_.front() : *next;
}

bool GameScreen::bots_may_move() const {
  if (mode_ != Mode::playing || !session_.is_bot_due()) return false;
  return under_way_ || std::none_of(people_.begin(), people_.end(),
                                    [this](int player) { return match().may_move(player); });
}

std::optional<Clock::time_point> GameScreen::advance(Clock::time_point now) {
  if (bots_may_move() && bots_due_ && now >= *bots_due_) {
    move_bots();
    bots_due_.reset();
  }
  if (!bots_may_move()) {
    bots_due_.reset();
  } else if (!bots_due_) {
    bots_due_ = now + session_.bot_pace();
  }
  return bots_due_;
}

void GameScreen::move_bots() {
  const std::size_t before = match().steps().size();
  session_.move_due_bots();
  for (const Step& step : std::span(match().steps()).subspan(before)) report(step);
}

void GameScreen::press(Key key, Clock::time_point /*now*/) {
  if (key >= 'A' && key <= 'Z') key += 'a' - 'A';
  if (mode_ == Mode::help) {
    mode_ = Mode::playing;
  } else if (mode_ == Mode::offering_save) {
    answer_offer(key);
  } else {
    play(key);
  }
}

void GameScreen::play(Key key) {
  if (const auto direction = two_on_keyboard() ? wasd(key) : std::nullopt)
    return move(people_[1], *direction);
  if (const auto direction = arrow(key) ? arrow(key) : letter(key))
    return move(focus(), *direction);
  const auto rewind = [this](bool done, std::string_view otherwise) {
    message_ = done ? "" : otherwise;
    answer_.reset();
    under_way_ = people_.empty();
  };
  switch (key) {
    case 'z':
      return rewind(session_.undo(), "There is no move to undo.");
    case 'y':
      return rewind(session_.redo(), "There is no move to redo.");
    case 'x':
      return rewind(session_.restart(), "");
    case 'h':
      return hint();
    case '?':
      mode_ = Mode::help;
      return;
    case 'q':
      if (session_.finished() || match().steps().empty() || !session_.save_path().empty())
        return close();
      mode_ = Mode::offering_save;
      offered_save_ = unused_save_name();
      message_ = concat("Save this game as ", offered_save_.string(), '?');
      return;
    default:
      if (session_.finished() && (key == keys::enter || key == '+' || key == '='))
        start_fresh_maze(key != keys::enter);
  }
}

void GameScreen::move(int player, Direction direction) {
  if (people_.empty()) return;
  // A quick player does not wait for the bots' pause, and loses no key to it.
  while (!match().rules().live && bots_may_move() &&
         match().player(player).status == PlayerStatus::playing)
    move_bots();
  if (session_.finished()) return;
  const Outcome outcome = session_.move(player, direction);
  if (outcome == Outcome::blocked) {
    message_ = concat("Not that way: ", obstacle_text(match(), player, direction), ". You can go ",
                      exits_text(match(), player), '.');
  } else if (outcome == Outcome::moved) {
    under_way_ = true;
    message_.clear();
    report(match().steps().back());
  }
}

void GameScreen::report(const Step& step) {
  const PlayerStatus status = match().player(step.player).status;
  const bool is_secret = session_.hidden() && session_.bot(step.player) && !people_.empty();
  const std::string name = session_.name(step.player);
  if (!step.jumps.empty() && !is_secret)
    message_ = concat(name, " took ", jumps_text(match().layout(), step.jumps), '!');
  if (status == PlayerStatus::arrived && !match().over())
    message_ = name + " has arrived. The round is played out.";
  if (status == PlayerStatus::boxed_in || status == PlayerStatus::cut_off)
    message_ = concat(name, ' ', status_text(status), ". Press z to undo.");
}

void GameScreen::hint() {
  if (session_.finished() || people_.empty()) return;
  const auto best = session_.hint(focus());
  message_ = best ? concat("Hint for ", session_.name(focus()), ": go ",
                           direction_text(match().layout().game(), *best), '.')
                  : "There is no route to a goal from here.";
}

void GameScreen::start_fresh_maze(bool harder) {
  try {
    Session fresh(next_setup(session_.setup(), harder, screen_aspect));
    won_before_ = has_winner();
    fresh.continue_history(session_);
    session_ = std::move(fresh);
  } catch (const Error& error) {
    message_ = error.diagnostics().front().message;
    return;
  }
  view_ = MazeView(match().layout());
  answer_.reset();
  begin();
  message_ = concat("A new maze: ", session_.setup().title);
}

void GameScreen::answer_offer(Key key) {
  if (key == 'q') return close();
  if (key == keys::escape) {
    mode_ = Mode::playing;
    message_.clear();
  } else if (key == keys::enter) {
    try {
      session_.save_as(offered_save_);
      close();
    } catch (const Error& error) {
      message_ = to_string(error.diagnostics().front());
    }
  }
}

void GameScreen::close() {
  session_.abandon();
  mode_ = Mode::closed;
}

bool GameScreen::has_winner() const {
  return !match().winners().empty() || (won_before_ && match().steps().empty());
}

std::string GameScreen::farewell() const {
  if (session_.finished()) return result_text(match()) + '\n';
  return session_.save_path().empty() ? ""
                                      : concat("To go on: maze play --resume ",
                                               printable(session_.save_path().string()), '\n');
}

std::vector<std::pair<std::string_view, std::string_view>> GameScreen::key_list() const {
  if (mode_ == Mode::help) return {{"any key", "back to the game"}};
  if (mode_ == Mode::offering_save)
    return {{"Enter", "save and quit"}, {"q", "quit without saving"}, {"Esc", "play on"}};
  if (session_.finished())
    return {{"Enter", "new maze"},
            {"+", "harder maze"},
            {"x", "this one again"},
            {"z", "undo"},
            {"q", "quit"}};
  return {{two_on_keyboard() ? "←↑↓→ wasd" : "←↑↓→", "move"},
          {"z", "undo"},
          {"y", "redo"},
          {"h", "hint"},
          {"x", "restart"},
          {"?", "help"},
          {"q", "quit"}};
}

void GameScreen::draw(Screen& screen) {
  const auto [width, height] = screen.size();
  draw_status(screen, session_, match());
  draw_keys(screen, key_list());
  if (mode_ == Mode::help) return draw_help(screen, two_on_keyboard());

  if (session_.finished() && !answer_) {
    const Place start =
        match().player(match().winners().empty() ? focus() : match().winners().front()).start;
    answer_ = {match().shortest_route_from(start), Bits(match().layout().place_count())};
    for (const Place place : trace(match().layout(), start, answer_->route))
      answer_->places.set(place);
  }
  const int below = answer_ ? result_height(match()) + (message_.empty() ? 0 : 1) : 1;
  draw_maze(screen, {{1, 0}, {width, std::max(0, height - 2 - below)}});
  if (answer_) draw_result(screen, height - 1 - below, session_, answer_->route);
  if (!message_.empty()) screen.write({height - 2, 1}, message_, {Ink::plain, true});
}

void GameScreen::draw_maze(Screen& screen, Area area) {
  Sight sight{match()};
  // A game that can only be undone is not over for good, so it keeps its secrets.
  const bool revealed = answer_ && (!match().winners().empty() || !session_.hidden());
  if (revealed) sight.marked = &answer_->places;
  if (session_.hidden() && !revealed) {
    for (const int viewer : session_.viewers()) sight.eyes.push_back(&session_.discovery(viewer));
  }
  if (!two_on_keyboard() || answer_ || view_.fits(area.size)) {
    return view_.draw(screen, area, sight,
                      match().winners().empty() || !answer_ ? focus() : match().winners().front());
  }
  // Each has the half of the screen on the side of their keys.
  const Size half{area.size.width / 2 - 1, area.size.height};
  view_.draw(screen, {area.corner, half}, sight, people_[1]);
  view_.draw(screen, {{area.corner.row, half.width + 2}, half}, sight, people_[0]);
}

}  // namespace maze::terminal
