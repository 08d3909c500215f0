#include <fmt/core.h>

#include <iostream>
#include <memory>

#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/maze_input.hpp"
#include "maze/difficulty.hpp"

namespace maze::cli {
namespace {

using detail::counted;

std::string format_name_of(const Document& document) {
  return document.picture_format.empty() ? std::string(name_of(document.format))
                                         : document.picture_format;
}
using detail::printable;

struct CheckSettings {
  MazeInput input;
  bool json = false;
  bool places = false;
  bool strict = false;
};

std::string shortest_text(const Lengths& lengths) {
  constexpr std::size_t most = 12;
  std::vector<std::string> each;
  for (std::size_t i = 0; i < std::min(lengths.size(), most); ++i)
    each.push_back(lengths[i] ? detail::grouped(*lengths[i]) : "none");
  if (lengths.size() > most)
    each.push_back(fmt::format("... ({})", counted(lengths.size(), "start")));
  return detail::listed(each, ", ");
}

void print(const Document& document, const CheckResult& result, bool ok) {
  for (Diagnostic finding : result.findings) {
    finding.message += fmt::format(" [{}]", finding.code);
    std::cout << render(finding, Stream::out);
  }
  const Figures& figures = result.figures;
  const bool of_tiles = document.layout.grid() != nullptr;
  const Shape* shape = document.layout.shape();
  const auto row = [](std::string_view label, const std::string& value) {
    std::cout << fmt::format("  {:16}{}\n", label, value);
  };
  std::cout << printable(document.name) << (ok ? ": ok\n" : ": failed\n");
  if (shape != nullptr) {
    row("shape", fmt::format("{}{}", shape->tiling(), shape->is_woven() ? ", woven" : ""));
  } else {
    row("format", fmt::format("{}, played as the {}", format_name_of(document),
                              name_of(document.layout.game())));
  }
  row("size",
      (figures.size ? fmt::format("{} of {}, ",
                                  counted(static_cast<std::size_t>(figures.size->height), "row"),
                                  figures.size->width)
                    : "") +
          counted(figures.places, of_tiles           ? "open tile"
                                  : shape != nullptr ? "cell"
                                                     : "room"));
  row("shortest route", shortest_text(figures.shortest));
  row("dead ends", detail::grouped(figures.dead_ends));
  row("junctions", detail::grouped(figures.junctions));
  row("loops", detail::grouped(figures.loops));
  if (!of_tiles && shape == nullptr)
    row("jumps", fmt::format("{} ({}, {})", figures.snakes + figures.ladders,
                             counted(figures.snakes, "snake"), counted(figures.ladders, "ladder")));
  if (figures.difficulty)
    row("difficulty", fmt::format("{:.1f} (level {} of {})", *figures.difficulty,
                                  level_of(*figures.difficulty), hardest_level));
}

Answer check_one(const CheckSettings& settings, const std::string& maze) {
  std::optional<Document> document;
  try {
    LoadOptions options = settings.input.options();
    options.locate = true;
    document = load_document(maze, options);
  } catch (const Error& error) {
    if (settings.json || settings.places) {
      std::cout << check_json(maze, std::nullopt, false, error.diagnostics(), nullptr);
    } else {
      std::cout.flush();
      tell(error.diagnostics());
    }
    return failure;
  }
  if (settings.places) {
    const detail::CheckDetails details = detail::check_in_detail(*document, progress_bar());
    const bool ok = passes(details.result.findings, settings.strict);
    std::cout << check_details_json(maze, format_name_of(*document), ok, document->layout, details);
    return ok ? yes : no;
  }
  const CheckResult result = check(*document, progress_bar());
  const bool ok = passes(result.findings, settings.strict);
  if (settings.json) {
    std::cout << check_json(maze, format_name_of(*document), ok, result.findings, &result.figures);
  } else {
    print(*document, result, ok);
  }
  return ok ? yes : no;
}

Answer run(const CheckSettings& settings, const Arguments& mazes) {
  Answer worst = yes;
  for (const std::string& maze : mazes) worst = std::max(worst, check_one(settings, maze));
  return worst;
}

}  // namespace

Command check_command() {
  const auto settings = std::make_shared<CheckSettings>();
  return {"check",
          "Explain what is wrong or unfair in a maze, and give its figures",
          {"MAZE...", 1, any_number},
          settings->input.with_options({
              flag("--strict", "Fail on warnings too", settings->strict),
              flag("--json", "Print JSON, a line for each maze", settings->json),
              flag("--places", "Print JSON that also says where the findings, jumps and routes lie",
                   settings->places),
          }),
          {{"maze check race", "Is it fair, and how hard is it?"},
           {"maze check --strict homework/*.txt", "Check a whole class's files"}},
          [settings](const Arguments& mazes) { return run(*settings, mazes); }};
}

}  // namespace maze::cli
