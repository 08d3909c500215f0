#include <fmt/format.h>

#include <iostream>
#include <memory>

#include "cli/console.hpp"
#include "cli/full_screen.hpp"
#include "cli/hints.hpp"
#include "cli/json.hpp"
#include "cli/maze_input.hpp"
#include "cli/rule_options.hpp"
#include "maze/answer.hpp"
#include "maze/save.hpp"
#include "maze/wording.hpp"
#include "terminal/replay_screen.hpp"

namespace maze::cli {
namespace {

struct ReplaySettings {
  MazeInput input;
  RuleOptions rules;
  std::string moves;
  bool json = false;
};

std::string replay_json(const Verdict& verdict) {
  Json json{{"winners", Json::array()},
            {"moves", Json::array()},
            {"hints", Json::array()},
            {"shortest", Json::array()}};
  for (const auto length : verdict.shortest) json["shortest"].push_back(count_or_null(length));
  for (const int winner : verdict.winners) json["winners"].push_back(winner + 1);
  for (const Player& player : verdict.players) {
    json["moves"].push_back(player.moves);
    json["hints"].push_back(player.hints);
  }
  if (verdict.illegal)
    json["illegal"] =
        Json::parse(operations::finding_json(*verdict.illegal, hint_with_flags(*verdict.illegal)));
  return line_of(json);
}

Answer print_verdict(const Verdict& verdict, bool json) {
  if (json) std::cout << replay_json(verdict);

  for (std::size_t i = 0; i < verdict.players.size(); ++i) {
    const Player& player = verdict.players[i];

    if (!json)
      std::cout << fmt::format(
          "Player {}: {}, {}\n", i + 1, score_text(player, verdict.shortest[i]),
          player.status == PlayerStatus::arrived ? "arrived" : "did not arrive");
  }
  if (!json && !verdict.routes) std::cout << result_text(verdict.winners) << '\n';
  std::cout.flush();
  if (verdict.illegal) tell(*verdict.illegal);
  return !verdict.illegal && !verdict.winners.empty() &&
                 verdict.winners.size() >= verdict.routes.value_or(0)
             ? yes
             : no;
}

Answer verify(const ReplaySettings& settings, const std::string& maze) {
  if (maze == "-" && settings.moves == "-")
    throw Error("the maze and the moves cannot both come from standard input");
  const Document document = settings.input.open(maze);
  Verdict verdict;
  read_input(settings.moves, "the moves", [&](std::istream& in, const std::string& name) {
    verdict = check_answer(in, name, document.layout,
                           {settings.rules.rules_for(document), settings.rules.given(),
                            [](const Diagnostic& note) { tell(note); }});
  });
  return print_verdict(verdict, settings.json);
}

Answer show(const ReplaySettings& settings, const std::string& save) {
  if (settings.input.given() || settings.rules.given())
    throw Error("a save holds its own maze and options", "those options go with --moves");
  std::optional<Session> session;
  read_input(save, "the save", [&](std::istream& in, const std::string& name) {
    session = read_save(in, name, [](const Diagnostic& note) { tell(note); });
  });
  if (!settings.json && is_terminal(Stream::in) && has_full_screen()) {
    terminal::ReplayScreen screen(*session);
    show_full_screen(screen);
  } else if (!settings.json) {
    std::size_t number = 0;
    for (const Step& step : session->match().steps())
      std::cout << fmt::format("{:4}. {}\n", ++number, step_text(*session, step));
  }
  return print_verdict(verdict_of(session->match()), settings.json);
}

}  // namespace

Command replay_command() {
  const auto settings = std::make_shared<ReplaySettings>();
  return {"replay",
          "Step through a saved game, or verify a list of moves",
          {"SAVE|MAZE", 1, 1},
          settings->input.with_options(settings->rules.with_options({
              text("--moves", "FILE",
                   "Verify these moves in MAZE: words as in play, a route such as EEES, a list of "
                   "rooms, a history, or the output of solve",
                   settings->moves),
              flag("--json", "Print the result as JSON", settings->json),
          })),
          {{"maze replay game.save", "Watch a game again"},
           {"maze replay runner --moves answer.txt", "Check a student's answer"}},
          [settings](const Arguments& operands) {
            return settings->moves.empty() ? show(*settings, operands[0])
                                           : verify(*settings, operands[0]);
          }};
}

}  // namespace maze::cli
