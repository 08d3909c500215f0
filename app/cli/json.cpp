#include "cli/json.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

#include "arena/bots/league.hpp"
#include "arena/grade/grade.hpp"
#include "cli/hints.hpp"
#include "maze/difficulty.hpp"

namespace maze::cli {
namespace {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json list_of(const Lengths& lengths) {
  Json list = Json::array();
  for (const auto length : lengths) list.push_back(or_null(length));
  return list;
}

/// All in ASCII, so that no name can steer a terminal.
std::string line_of(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

Json finding_of(const Diagnostic& finding) {
  const auto counted = [](std::size_t number) { return number == 0 ? Json() : Json(number); };
  const std::string hint = hint_with_flags(finding);
  return {{"severity", name_of(finding.severity)},
          {"code", finding.code.empty() ? "malformed" : finding.code},
          {"line", counted(finding.location.line)},
          {"column", counted(finding.location.column)},
          {"message", hint.empty() ? finding.message : finding.message + "; " + hint}};
}

Json stats_of(const Figures& figures) {
  return {{"rows", figures.size ? Json(figures.size->height) : Json()},
          {"columns", figures.size ? Json(figures.size->width) : Json()},
          {"places", figures.places},
          {"shortest", list_of(figures.shortest)},
          {"dead_ends", figures.dead_ends},
          {"junctions", figures.junctions},
          {"loops", figures.loops},
          {"jumps", figures.snakes + figures.ladders},
          {"snakes", figures.snakes},
          {"ladders", figures.ladders},
          {"difficulty", or_null(figures.difficulty)},
          {"level", figures.difficulty ? Json(level_of(*figures.difficulty)) : Json()}};
}

Json checked(const std::string& file, const std::optional<std::string>& format, bool ok,
             const std::vector<Diagnostic>& findings, const Figures* figures) {
  Json list = Json::array();
  for (const Diagnostic& finding : findings) list.push_back(finding_of(finding));
  return {{"file", file},
          {"format", or_null(format)},
          {"ok", ok},
          {"findings", list},
          {"stats", figures == nullptr ? Json() : stats_of(*figures)}};
}

std::string routes_line(std::string_view format, Json routes) {
  const bool solvable = std::any_of(routes.begin(), routes.end(),
                                    [](const Json& route) { return !route["moves"].is_null(); });
  Json json{{"format", format}, {"solvable", solvable}};
  json["routes"] = std::move(routes);
  return line_of(json);
}

}  // namespace

std::string solve_json(const Document& document, const std::vector<Solution>& solutions,
                       const MoveOptions& moves, bool routes) {
  const Layout& layout = document.layout;
  Json list = Json::array();
  for (const Solution& solution : solutions) {
    Json entry{{"from", layout.name(solution.from)},
               {"to", solution.moves ? Json(layout.name(solution.to)) : Json()},
               {"moves", or_null(solution.moves)}};
    if (moves.given()) entry["cost"] = or_null(solution.cost);
    if (routes)
      entry["route"] = solution.moves ? Json(moves.spell(layout, solution.route)) : Json();
    list.push_back(std::move(entry));
  }
  return routes_line(name_of(document.format), std::move(list));
}

std::string solve_json(const Picture& picture, const PictureSolution& solution, bool routes) {
  Json list = Json::array();
  for (const PictureRoute& route : solution.routes) {
    Json entry{{"from", route.from},
               {"to", route.moves ? Json(route.to) : Json()},
               {"moves", or_null(route.moves)}};
    if (routes && solution.grid) entry["route"] = route.moves ? Json(spell(route.route)) : Json();
    entry["unit"] = solution.grid ? "tiles" : "pixels";
    if (routes) {
      Json& pixels = entry["pixels"];
      for (const PicturePoint point : route.pixels) pixels.push_back({point.x, point.y});
    }
    list.push_back(std::move(entry));
  }
  return routes_line(picture.format(), std::move(list));
}

std::string pairs_json(const Document& document, const std::vector<PlacePair>& pairs,
                       const std::vector<std::optional<PathLength>>& lengths, bool costs) {
  Json list = Json::array();
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    list.push_back({{"from", document.layout.name(pairs[i].from)},
                    {"to", document.layout.name(pairs[i].to)},
                    {"moves", lengths[i] ? Json(lengths[i]->moves) : Json()}});
    if (costs) list.back()["cost"] = lengths[i] ? Json(lengths[i]->cost) : Json();
  }
  return routes_line(name_of(document.format), std::move(list));
}

std::string check_json(const std::string& file, const std::optional<std::string>& format, bool ok,
                       const std::vector<Diagnostic>& findings, const Figures* figures) {
  return line_of(checked(file, format, ok, findings, figures));
}

std::string check_details_json(const std::string& file, const std::string& format, bool ok,
                               const Layout& layout, const detail::CheckDetails& details) {
  const auto names = [&layout](const std::vector<Place>& places) {
    Json list = Json::array();
    for (const Place place : places) list.push_back(layout.name(place));
    return list;
  };
  Json json = checked(file, format, ok, details.result.findings, &details.result.figures);
  for (std::size_t i = 0; i < details.sites.size(); ++i) {
    json["findings"][i]["places"] = names(details.sites[i].places);
    json["findings"][i]["region"] = names(details.sites[i].region);
  }
  json["jumps"] = Json::array();
  for (const Jump& jump : details.jumps) {
    json["jumps"].push_back({{"from", layout.name(jump.from)},
                             {"to", layout.name(jump.to)},
                             {"kind", jump.kind == JumpKind::ladder ? "ladder" : "snake"}});
  }
  json["routes"] = Json::array();
  for (const std::vector<Place>& route : details.routes) json["routes"].push_back(names(route));
  return line_of(json);
}

std::string replay_json(const detail::Verdict& verdict) {
  Json json{{"winners", Json::array()},
            {"moves", Json::array()},
            {"hints", Json::array()},
            {"shortest", list_of(verdict.shortest)}};
  for (const int winner : verdict.winners) json["winners"].push_back(winner + 1);
  for (const Player& player : verdict.players) {
    json["moves"].push_back(player.moves);
    json["hints"].push_back(player.hints);
  }
  if (verdict.illegal) json["illegal"] = finding_of(*verdict.illegal);
  return line_of(json);
}

std::string grade_json(const arena::Grade& grade, std::uint64_t seed) {
  Json json{{"submission", grade.submission},
            {"passed", grade.passed},
            {"total", grade.total},
            {"checks", Json::array()}};
  for (const arena::Attempt& attempt : grade.attempts) {
    for (const arena::Mark& mark : attempt.marks) {
      json["checks"].push_back({{"maze", attempt.trial->name},
                                {"check", name_of(mark.check)},
                                {"ok", mark.ok},
                                {"expected", mark.expected},
                                {"got", mark.got}});
      if (!attempt.trial->is_marked) json["checks"].back()["marked"] = false;
    }
  }
  if (grade.is_flaky) json["flaky"] = true;
  if (!grade.error.empty()) json["error"] = grade.error;
  json["seed"] = seed;
  return line_of(json);
}

std::string arena_json(const arena::Entry& entry) {
  Json json{{"bot", entry.bot},
            {"maze", entry.course->name},
            {"result", name_of(entry.run.result())},
            {"moves", entry.run.moves},
            {"shortest", or_null(entry.course->shortest)}};
  for (const auto& [name, value] : entry.run.statistics) {
    const auto whole = static_cast<std::int64_t>(value);
    json["stats"][std::string(name)] =
        static_cast<double>(whole) == value ? Json(whole) : Json(value);
  }
  if (entry.run.failure) json["reason"] = entry.run.failure->reason;
  if (!entry.save.empty()) json["save"] = entry.save.string();
  return line_of(json);
}

}  // namespace maze::cli
