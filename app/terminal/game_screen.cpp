#include "terminal/game_screen.hpp"

#include "base/text.hpp"
#include "maze/solve.hpp"
#include "record/wording.hpp"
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
  for (int number = 1;; ++number) {
    if (const std::string name = concat("maze-", number, ".save"); !name_is_taken(name))
      return name;
  }
}

}  // namespace

GameScreen::GameScreen(RecordedGame game, const Recording& recording)
    : game_(std::move(game)), view_(match().layout()) {
  begin();
  game_.record(recording, [this](const Diagnostic& warning) {
    warnings_.push_back(warning);
    message_ = to_string(warning);
  });
}

void GameScreen::begin() {
  people_ = session().people();
  if (match().rules().live && people_.size() > 2) {
    throw Error("a live game has keys for two people", "seat two, or give the other seats to bots",
                {"players", "bot"});
  }
  message_ = session().hidden() ? "Explore, and find the goal." : "Find the way to the ★.";
  if (two_on_keyboard())
    message_ = concat(token_of(people_[0]), " has the arrows and ", token_of(people_[1]),
                      " has W A S D. Go!");
  if (!match().winnable()) {
    warnings_.push_back({.severity = Severity::warning, .message = std::string(no_route_warning)});
    message_ = concat("Warning: ", no_route_warning, '.');
  }
  bots_.let_people_begin(true);
}

int GameScreen::focus() const {
  if (people_.empty()) return 0;
  if (match().rules().live) return people_.front();
  const auto next = std::lower_bound(people_.begin(), people_.end(), match().turn());
  return next == people_.end() ? people_.front() : *next;
}

std::optional<Clock::time_point> GameScreen::advance(Clock::time_point now) {
  if (mode_ == Mode::playing) {
    while (const Step* step = bots_.advance(game_.session(), now)) report(*step);
  } else {
    bots_.pause();
  }
  return bots_.due();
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
    bots_.let_people_begin(true);
  };
  switch (key) {
    case 'z':
      return rewind(game_.session().undo(), "There is no move to undo.");
    case 'y':
      return rewind(game_.session().redo(), "There is no move to redo.");
    case 'x':
      return rewind(game_.session().restart(), "");
    case 'h':
      return hint();
    case '?':
      mode_ = Mode::help;
      return;
    case 'q':
      if (session().finished() || match().steps().empty() || !game_.save_path().empty())
        return close();
      mode_ = Mode::offering_save;
      offered_save_ = unused_save_name();
      message_ = concat("Save this game as ", offered_save_.string(), '?');
      return;
    default:
      if (session().finished() && (key == keys::enter || key == '+' || key == '='))
        start_fresh_maze(key != keys::enter);
  }
}

void GameScreen::move(int player, Direction direction) {
  if (people_.empty()) return;
  while (const Step* step = bots_.catch_up(game_.session(), player)) report(*step);
  if (session().finished()) return;
  const Outcome outcome = match().outcome_of(player, direction);
  if (outcome == Outcome::blocked) {
    message_ = concat("Not that way: ", obstacle_text(match(), player, direction), ". You can go ",
                      exits_text(match(), player), '.');
  } else if (outcome == Outcome::moved) {
    message_.clear();  // first, as the history may have something to say
    game_.session().move(player, direction);
    bots_.let_people_begin(false);
    report(match().steps().back());
  }
}

void GameScreen::report(const Step& step) {
  const PlayerStatus status = match().player(step.player).status;

  const std::string name = session().name(step.player);
  if (!step.jumps.empty() && Sight(session()).follows(step.player))
    message_ = concat(name, " took ", jumps_text(match().layout(), step.jumps), '!');
  if (status == PlayerStatus::arrived && !match().over())
    message_ = name + " has arrived. The round is played out.";
  if (status == PlayerStatus::boxed_in || status == PlayerStatus::cut_off)
    message_ = concat(name, ' ', status_text(status), ". Press z to undo.");
}

void GameScreen::hint() {
  if (session().finished() || people_.empty()) return;
  const auto best = game_.session().hint(focus());
  message_ = best ? concat("Hint for ", session().name(focus()), ": go ",
                           direction_text(match().layout(), *best), '.')
                  : "There is no route to a goal from here.";
}

void GameScreen::start_fresh_maze(bool harder) {
  try {
    Session fresh(next_setup(session().setup(), harder, screen_aspect));
    won_before_ = has_winner();
    game_.continue_with(std::move(fresh));
  } catch (const Error& error) {
    message_ = error.diagnostics().front().message;
    return;
  }
  view_ = MazeView(match().layout());
  answer_.reset();
  begin();
  message_ = concat("A new maze: ", session().setup().title);
}

void GameScreen::answer_offer(Key key) {
  if (key == 'q') return close();
  if (key == keys::escape) {
    mode_ = Mode::playing;
    message_.clear();
  } else if (key == keys::enter) {
    try {
      game_.save_as(offered_save_);
      close();
    } catch (const Error& error) {
      message_ = to_string(error.diagnostics().front());
    }
  }
}

void GameScreen::close() {
  game_.abandon();
  mode_ = Mode::closed;
}

bool GameScreen::has_winner() const {
  return !match().winners().empty() || (won_before_ && match().steps().empty());
}

std::string GameScreen::farewell() const {
  if (session().finished()) return result_text(match()) + '\n';
  return game_.save_path().empty()
             ? ""
             : concat("To go on: maze play --resume ", printable(game_.save_path().string()), '\n');
}

std::vector<std::pair<std::string_view, std::string_view>> GameScreen::key_list() const {
  if (mode_ == Mode::help) return {{"any key", "back to the game"}};
  if (mode_ == Mode::offering_save)
    return {{"Enter", "save and quit"}, {"q", "quit without saving"}, {"Esc", "play on"}};
  if (session().finished())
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
  draw_status(screen, session());
  draw_keys(screen, key_list());
  if (mode_ == Mode::help) return draw_help(screen, two_on_keyboard());

  if (session().finished() && !answer_) {
    const Place start =
        match().player(match().winners().empty() ? focus() : match().winners().front()).start;
    answer_ = {match().shortest_route_from(start),
               std::vector<bool>(match().layout().place_count())};
    for (const Place place : trace(match().layout(), start, answer_->route))
      answer_->places[place] = true;
  }
  const int below = answer_ ? result_height(match()) + (message_.empty() ? 0 : 1) : 1;
  draw_maze(screen, {{1, 0}, {width, std::max(0, height - 2 - below)}});
  if (answer_) draw_result(screen, height - 1 - below, session(), answer_->route);
  if (!message_.empty()) screen.write({height - 2, 1}, message_, {Ink::plain, true});
}

void GameScreen::draw_maze(Screen& screen, Area area) {
  const Sight sight(session());
  const std::vector<bool>* route = answer_ && sight.is_whole() ? &answer_->places : nullptr;
  const auto around = [&](int player) { return Frame(sight, player, route); };
  if (!two_on_keyboard() || answer_ || view_.fits(area.size)) {
    return view_.draw(
        screen, area,
        around(match().winners().empty() || !answer_ ? focus() : match().winners().front()));
  }
  // Each has the half of the screen on the side of their keys.
  const Size half{area.size.width / 2 - 1, area.size.height};
  view_.draw(screen, {area.corner, half}, around(people_[1]));
  view_.draw(screen, {{area.corner.row, half.width + 2}, half}, around(people_[0]));
}

}  // namespace maze::terminal
