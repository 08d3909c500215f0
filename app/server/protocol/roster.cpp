#include "server/protocol/roster.hpp"

#include <unistd.h>

#include "base/text.hpp"
#include "server/protocol/json.hpp"

namespace maze::server {

namespace {

constexpr int version = 1;

}  // namespace

std::string to_json(const Roster& roster) {
  Json json{{"version", version},
            {"code", roster.code},
            {"round", roster.round},
            {"members", Json::array()},
            {"bots", Json::array()}};
  for (const Member& member : roster.members)
    json["members"].push_back(
        {{"token", member.token}, {"name", member.name}, {"seat", or_null(member.seat)}});
  for (const Bot bot : roster.bots) json["bots"].push_back(name_of(bot));
  return json.dump() + '\n';
}

Roster parse_roster(std::istream& in) {
  const Json json = Json::parse(in);
  if (json.at("version") != version) throw Error("it was written by a later version");
  Roster roster{json.at("code"), {}, {}, json.at("round")};
  for (const Json& member : json.at("members")) {
    roster.members.push_back(
        {member.at("token"), member.at("name"),
         member.at("seat").is_null() ? std::nullopt : std::optional<int>{member.at("seat")}});
  }
  for (const Json& bot : json.at("bots"))
    roster.bots.push_back(detail::find_named(bots, bot.get<std::string>()).value());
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
