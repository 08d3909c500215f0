#include "support/protocol.hpp"

#include "server/protocol/send_queue.hpp"

namespace maze::test {
namespace {

TEST_F(Protocol, LiveBotsSetOffAfterTheCountdownAndMoveOneToATick) {
  const auto peer =
      host({{"seats", 4}, {"bots", {"explorer", "explorer", "perfect"}}, {"live", true}});
  EXPECT_EQ(peer->heard[0]["countdown"], 3000);
  walk(peer, "E");
  EXPECT_EQ(peer->heard.back()["code"], "not-started");
  for (const auto wait : {2999ms, 1ms, 299ms}) {
    now += wait;
    EXPECT_FALSE(hub->tick());
  }
  now += 1ms;
  for (int moved = 1; moved <= 3; ++moved) {
    EXPECT_TRUE(hub->tick());
    EXPECT_EQ(peer->count("step"), moved);
    EXPECT_EQ(peer->heard.back()["seat"], moved);
  }
  EXPECT_FALSE(hub->tick());
}

TEST_F(Protocol, AGameEndsADayAfterItsLastVisitorLeft) {
  const auto peer = host({{"level", 1}});
  const std::string code_picture =
      "/api/games/" + peer->heard[0]["code"].get<std::string>() + "/qr.svg";
  now += 48h;
  hub->disconnect(*peer);
  for (const auto& [wait, status] : {std::pair{24h, 200U}, {1h, 404U}}) {
    now += wait;
    hub->tick();
    EXPECT_EQ(ask("GET", code_picture).status, status);
  }
}

TEST_F(Protocol, KeepsTokensFromOtherUsers) {
  host({{"level", 1}});
  EXPECT_EQ(here.run("stat -c %a *").out, "600\n600\n");
  ASSERT_EQ(here.run("chmod 644 *").status, 0);
  restart();
  EXPECT_EQ(here.run("stat -c %a *").out, "600\n600\n");
}

TEST_F(Protocol, NamesTheMethodsThatAnAddressTakes) {
  for (const auto& [method, path, allowed] : {std::tuple{"GET", "/api/games", "POST"},
                                              {"DELETE", "/", "GET, HEAD"},
                                              {"HEAD", "/api/games/AAAAA/join", "POST"},
                                              {"POST", "/api/games/AAAAA/save", "GET, HEAD"}}) {
    server::Response response = ask(method, path);
    EXPECT_EQ(response.status, 405) << path;
    EXPECT_EQ(response.headers["Allow"], allowed);
  }
  EXPECT_EQ(ask("POST", "/nothing").status, 404);
  EXPECT_THAT(ask("HEAD", "/").headers["Content-Security-Policy"],
              HasSubstr("connect-src 'self' ws://localhost:80;"));
}

TEST_F(Protocol, AFilesErrorNamesNoFlag) {
  const std::string body = ask("POST", "/api/games", R"({"file":"IyMjCiMgIwojIyMK"})").body;
  EXPECT_THAT(body, HasSubstr("no start"));
  EXPECT_THAT(body, Not(HasSubstr("--")));
}

TEST(Site, TakesThisMachinesNameUnderLocalDomainsOnly) {
  const auto takes = [](const server::Site& site, const std::string& host) {
    try {
      site.require_own(host, "http://" + host);
      return true;
    } catch (const server::Refusal&) {
      return false;
    }
  };
  const server::Site local(80, std::nullopt);
  const server::Site lan(80, server::Machine{"Attic", {}});
  for (const char* host : {"localhost", "LOCALHOST.:8642", "127.0.0.1:1", "[::1]", "[::1]:80"})
    EXPECT_TRUE(takes(local, host) && takes(lan, host)) << host;
  for (const char* host :
       {"attic", "attic.local.", "attic.lan:80", "attic.home.arpa", "attic.internal."})
    EXPECT_TRUE(!takes(local, host) && takes(lan, host)) << host;
  for (const char* host : {"", "attic.example", "attic.lan.example", "cellar.lan", "localhost..",
                           "localhost:1; img-src *"})
    EXPECT_FALSE(takes(local, host) || takes(lan, host)) << host;
}

TEST(SendQueue, HoldsHugeMessagesButNoBacklog) {
  server::SendQueue queue;
  const std::string huge(2 * server::limit::unsent_bytes, ' ');
  EXPECT_TRUE(queue.push(huge) && queue.push(huge) && queue.push("seats"));
  EXPECT_FALSE(queue.push(huge));
  while (!queue.empty()) queue.pop();
  const std::string half(server::limit::unsent_bytes / 2, ' ');
  for (int count = 0; count < 4; ++count) EXPECT_TRUE(queue.push(half));
  EXPECT_FALSE(queue.push("step"));
}

}  // namespace
}  // namespace maze::test
