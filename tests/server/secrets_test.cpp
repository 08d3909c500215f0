// Who is told what of a hidden maze.
#include "support/protocol.hpp"

namespace maze::test {
namespace {

class Secrets : public Protocol {
 protected:
  /// A live class in a hidden maze, which has begun.
  Guest open_class(json order) {
    order.update({{"live", true}, {"everyone_finishes", true}, {"drop_in", true}});
    order.emplace("seats", 3);
    return host(order);
  }

  Guest watch(const Guest& other, const json& key = {}) {
    json identity = json::parse(ask("POST", address_of(other) + "/join", R"({"watch":true})").body);
    if (!key.is_null()) identity["key"] = key;
    return connect(identity);
  }

  static std::string key_of(const Guest& owner) {
    const std::string link = owner->last("projector_link");
    return link.substr(link.find("&key=") + 5);
  }

  /// Whether any message has held a place, a jump, a part of the board or the maze's name.
  static bool has_seen_the_maze(const Guest& guest) {
    const json parts = json(guest->heard).flatten();
    return std::ranges::any_of(parts.items(), [](const auto& part) {
      return !part.value().is_null() &&
             testing::Value(part.key(), testing::ContainsRegex(
                                            "/(at|board|found|jumps|maze|route|trails)(/|$)"));
    });
  }

  const json fog{{"fog", true}, {"file", uploads::corridor}};
};

TEST_F(Secrets, OnlyTheProjectorLinkShowsWhatThePlayersHaveFound) {
  for (const json& maze :
       {fog, json{{"game", "runner"}}, json{{"fog", true}, {"shape", "hex"}, {"level", 3}}}) {
    const auto owner = open_class(maze);
    const auto screen = watch(owner, key_of(owner));
    const std::array others{watch(owner), watch(owner, ""), watch(owner, std::string(16, 'b')),
                            watch(owner, owner->identity["token"]),
                            watch(owner, key_of(open_class(maze)))};
    join(owner, "Pupil");
    for (const char* way : {"N", "NE", "E", "SE", "S", "SW", "W", "NW"})
      say(owner, {{"type", "move"}, {"direction", way}});
    pass(1s);
    EXPECT_TRUE(has_seen_the_maze(screen)) << maze;
    EXPECT_NE(screen->last("found"), nullptr);
    for (const auto& other : others) {
      EXPECT_FALSE(has_seen_the_maze(other)) << json(other->heard);
      EXPECT_EQ(other->count("step"), screen->count("step"));
      EXPECT_EQ(other->last("standings"), screen->last("standings"));
      EXPECT_EQ(other->last("projector"), false);
    }
    EXPECT_EQ(ask("GET", address_of(owner) + "/save").status, 409);
    say(owner, {{"type", "end"}});
    EXPECT_EQ(others[0]->last("board"), screen->last("board"));
  }
}

TEST_F(Secrets, TheKeyIsNoTokenAndOutlastsARestart) {
  const auto owner = open_class(fog);
  const std::string key = key_of(owner);
  const json stolen{{"code", owner->identity["code"]}, {"token", key}};
  EXPECT_EQ(connect(stolen)->last("code"), "wrong-token");
  const auto screen = watch(owner, key);
  say(screen, {{"type", "end"}});
  EXPECT_EQ(screen->last("code"), "host-only");
  restart();
  EXPECT_TRUE(has_seen_the_maze(connect(screen->identity)));
  EXPECT_EQ(key_of(connect(owner->identity)), key);
}

TEST_F(Secrets, AStoredGameWithoutAKeyGetsOne) {
  ASSERT_EQ(here.run("cp " MAZE_SOURCE "/tests/released/1.0/server/data/JMJBH* .").status, 0);
  restart();
  const auto owner = std::make_shared<Listener>();
  owner->identity = {{"code", "JMJBH"}, {"token", "05459b389f66671039149184be3da9e9"}};
  EXPECT_FALSE(has_seen_the_maze(watch(owner, "")));
  const std::string key = key_of(connect(owner->identity));
  restart();
  EXPECT_EQ(watch(owner, key)->last("players")[0]["at"], "B3");
}

TEST_F(Secrets, AHostWhoWatchesSeesAllButWhoeverStandsInDoesNot) {
  json order = fog;
  order.update({{"host_plays", false}, {"seats", 1}, {"start", false}});
  const auto owner = open_class(order);
  const auto pupil = join(owner, "Pupil");
  const auto waiting = join(owner, "Waiting");
  say(owner, {{"type", "start"}});
  walk(pupil, "EE");
  EXPECT_EQ(owner->last("player")["at"], json({2, 0}));
  leave(owner);
  leave(pupil);
  pass(11s);
  ASSERT_EQ(waiting->last("host"), true);
  EXPECT_FALSE(has_seen_the_maze(waiting));
  for (const auto& guest : {pupil, waiting})
    EXPECT_THAT(json(guest->heard).dump(), Not(HasSubstr(key_of(owner))));
}

TEST_F(Secrets, NeitherArrivingNorASecondSeatShowsARivalsDiscoveries) {
  // The rooms are hall, with the goal to its east, and south of it the cellar and then the crypt.
  const auto owner = open_class({{"file",
                                  "aGFsbCAqIHZhdWx0IGNlbGxhciAqICoKY2VsbGFyIGhhbGwgKiBjcnlwdCAq"
                                  "ICoKY3J5cHQgY2VsbGFyICogKiAqICoKdmF1bHQgKiAqICogKiAqCg=="}});
  const auto pupil = join(owner, "Pupil");
  walk(owner, "SS");
  ASSERT_EQ(owner->last("player")["at"], "crypt");
  walk(pupil, "E");
  ASSERT_EQ(pupil->last("player")["status"], "arrived");
  for (const auto& guest : {pupil, connect(pupil->identity), join(owner, "Pupil")})
    EXPECT_THAT(json(guest->heard).dump(), Not(testing::ContainsRegex("cellar|crypt")));
  EXPECT_EQ(ask("GET", address_of(owner) + "/save").status, 409);
}

TEST_F(Secrets, AWatcherSeesNothingWhileATrappedPlayerMayUndo) {
  // The pit, south of the hall, has no way out.
  const auto owner = open_class(
      {{"file", "aGFsbCAqIHZhdWx0IHBpdCAqICoKcGl0ICogKiAqICogKgp2YXVsdCAqICogKiAqICoK"}});
  const auto watcher = watch(owner);
  walk(owner, "S");
  ASSERT_EQ(watcher->last("phase"), "over");
  EXPECT_EQ(watcher->last("result")["ranking"].size(), 1);
  EXPECT_FALSE(has_seen_the_maze(watcher));
  EXPECT_EQ(ask("GET", address_of(owner) + "/save").status, 409);
}

}  // namespace
}  // namespace maze::test
