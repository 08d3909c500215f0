#include "cli/json.hpp"

#include <nlohmann/json.hpp>

#include "arena/league.hpp"
#include "cli/hints.hpp"
#include "grade/grade.hpp"
#include "maze/operations.hpp"

namespace maze::cli {

using Json = nlohmann::ordered_json;

namespace {

Json count_or_null(std::optional<std::size_t> count) { return count ? Json(*count) : Json(); }

/// All in ASCII, so that no name can steer a terminal.
std::string line_of(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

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

std::string grade_json(const grading::Grade& grade, std::uint64_t seed) {
  Json json{{"submission", grade.submission},
            {"passed", grade.passed},
            {"total", grade.total},
            {"checks", Json::array()}};
  for (const grading::Attempt& attempt : grade.attempts) {
    for (const grading::Mark& mark : attempt.marks) {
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
            {"shortest", count_or_null(entry.course->shortest)}};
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
