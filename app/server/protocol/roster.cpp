#include "server/protocol/roster.hpp"

#include <unistd.h>

#include "maze/text.hpp"
#include "server/protocol/json.hpp"

namespace maze::server {

namespace {

/// The keys that version 1.0 did not store are optional.
constexpr int version = 1;

template <class Value>
std::optional<Value> optional_at(const Json& json, const char* key) {
  const auto value = json.find(key);
  return value == json.end() || value->is_null() ? std::nullopt
                                                 : std::optional{value->get<Value>()};
}

std::optional<Millis> time_at(const Json& json, const char* key) {
  const auto count = optional_at<Millis::rep>(json, key);
  return count ? std::optional{Millis(*count)} : std::nullopt;
}

Placing parse_placing(const Json& json) {
  return {json.at("who"),
          json.at("seat"),
          json.at("name"),
          json.at("rank"),
          json.at("moves"),
          json.at("hints"),
          optional_at<std::size_t>(json, "shortest"),
          optional_at<std::size_t>(json, "left"),
          time_at(json, "time_ms"),
          json.at("stars"),
          json.at("points")};
}

}  // namespace

Json json_of(const Placing& placing) {
  return {{"seat", placing.seat},          {"rank", placing.rank},
          {"moves", placing.moves},        {"hints", placing.hints},
          {"left", or_null(placing.left)}, {"shortest", or_null(placing.shortest)},
          {"stars", placing.stars},        {"time_ms", or_null(placing.time)},
          {"points", placing.points}};
}

int Roster::seated() const {
  return static_cast<int>(
      std::ranges::count_if(members, [](const Member& member) { return member.seat.has_value(); }));
}

std::optional<std::size_t> Roster::member_in(int seat) const {
  for (std::size_t member = 0; member < members.size(); ++member) {
    if (members[member].seat == seat) return member;
  }
  return std::nullopt;
}

int Roster::free_seat() const {
  int seat = 0;
  while (member_in(seat)) ++seat;
  return seat;
}

std::string to_json(const Roster& roster) {
  Json json{{"version", version},
            {"code", roster.code},
            {"round", roster.round},
            {"skipped_last_round", roster.skipped_last_round},
            {"projector_key", roster.projector_key},
            {"capacity", roster.capacity},
            {"time_limit_ms", or_null(roster.time_limit)},
            {"level", or_null(roster.maze.level)},
            {"daily", or_null(roster.maze.daily)},
            {"aspect", roster.maze.aspect},
            {"shape", roster.maze.shape},
            {"repeat", roster.maze.is_repeat},
            {"clock_ms", roster.clock.count()},
            {"members", Json::array()},
            {"bots", Json::array()}};
  for (const Member& member : roster.members) {
    json["members"].push_back({{"token", member.token},
                               {"name", member.name},
                               {"seat", or_null(member.seat)},
                               {"wants_seat", member.wants_seat},
                               {"removed", member.removed}});
  }
  for (const Bot bot : roster.bots) json["bots"].push_back(name_of(bot));
  for (const auto& [seat, time] : roster.arrivals)
    json["arrivals"].push_back({{"seat", seat}, {"time_ms", time.count()}});
  for (const auto& [round, placings] : roster.results) {
    Json list = Json::array();
    for (const Placing& placing : placings)
      list.emplace_back(json_of(placing)).update({{"who", placing.who}, {"name", placing.name}});
    json["results"].push_back({{"round", round}, {"placings", std::move(list)}});
  }
  return text_of(json) + '\n';
}

Roster parse_roster(std::istream& in) {
  const Json json = Json::parse(in);
  if (json.at("version") != version) throw Error("it was written by a later version");
  Roster roster{
      .code = json.at("code"),
      .projector_key = json.value("projector_key", ""),
      .round = json.at("round"),
      .skipped_last_round = json.value("skipped_last_round", false),
      .capacity = json.value("capacity", 0),
      .time_limit = time_at(json, "time_limit_ms"),
      .maze = {optional_at<int>(json, "level"), optional_at<std::string>(json, "daily"),
               json.value("aspect", 0.0), json.value("shape", ""), json.value("repeat", false)},
      .clock = time_at(json, "clock_ms").value_or(Millis{})};
  for (const Json& member : json.at("members")) {
    roster.members.push_back({member.at("token"), member.at("name"),
                              optional_at<int>(member, "seat"), member.value("wants_seat", false),
                              member.value("removed", false)});
  }
  for (const Json& bot : json.at("bots"))
    roster.bots.push_back(find_named(bots, bot.get<std::string>()).value());
  for (const Json& arrival : json.value("arrivals", Json::array()))
    roster.arrivals[arrival.at("seat")] = time_at(arrival, "time_ms").value();
  for (const Json& result : json.value("results", Json::array())) {
    std::vector<Placing>& placings = roster.results[result.at("round")];
    for (const Json& placing : result.at("placings")) placings.push_back(parse_placing(placing));
  }
  return roster;
}

std::string secret(std::size_t length, std::string_view letters) {
  std::vector<std::uint32_t> draws(length);
  if (::getentropy(draws.data(), length * sizeof(std::uint32_t)) != 0)
    throw Error("the system has no randomness to give");
  std::string text;
  for (const std::uint32_t draw : draws) text += letters[draw % letters.size()];
  return text;
}

}  // namespace maze::server
