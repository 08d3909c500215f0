#include "server/protocol/limits.hpp"
#include "server/protocol/site.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

using server::Proxy;

TEST(ReverseProxy, SpellsItsOriginAsABrowserDoes) {
  EXPECT_EQ(Proxy("HTTPS://Maze.Example.org:443/", {}).origin(), "https://maze.example.org");
  EXPECT_EQ(Proxy("http://maze.example.org:443", {}).origin(), "http://maze.example.org:443");
  const auto fault = [](const char* url) {
    return error_of([url] { const Proxy proxy(url, {}); });
  };
  EXPECT_THAT(fault("maze.example.org"), HasSubstr("is not a web address"));
  EXPECT_THAT(fault("https://example.org/maze"), HasSubstr("has a path"));
  EXPECT_THAT(fault("https://a;b"), HasSubstr("needs a host name"));
  EXPECT_THAT(fault("https://example.org:99999"), HasSubstr("no valid port"));
}

TEST(ReverseProxy, IsBelievedOnlyAsFarAsItIsTrusted) {
  const Proxy here("https://maze.example.org", {});
  EXPECT_EQ(here.client_of("127.0.0.1", "192.0.2.1, 192.0.2.2"), "192.0.2.2");
  EXPECT_EQ(here.client_of("192.0.2.7", "192.0.2.1"), "192.0.2.7");
  EXPECT_EQ(here.client_of("127.0.0.1", "192.0.2.1, unknown"), "127.0.0.1");
  EXPECT_EQ(here.client_of("127.0.0.1", "::ffff:192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(here.client_of("127.0.0.1", "2001:DB8:0:1:2:3:4:5"), "2001:db8:0:1::");
  const Proxy chain("https://maze.example.org", {"192.0.2.8", "192.0.2.9"});
  EXPECT_EQ(chain.client_of("192.0.2.9", "192.0.2.1,192.0.2.2,192.0.2.8"), "192.0.2.2");
  EXPECT_EQ(chain.client_of("127.0.0.1", "192.0.2.1"), "127.0.0.1");
}

TEST(ReverseProxy, PassesTheChecksWithEitherHost) {
  const server::Site site(80, std::nullopt, Proxy("https://maze.example.org", {}));
  EXPECT_EQ(site.addresses().front(), "https://maze.example.org/");
  for (const char* host : {"maze.example.org", "maze.example.org:443", "127.0.0.1:80"})
    EXPECT_NO_THROW(site.require_own(host, "https://maze.example.org")) << host;
  EXPECT_NO_THROW(site.require_own("localhost", "http://localhost"));
  EXPECT_THROW(site.require_own("maze.example.org", "http://maze.example.org"), server::Refusal);
  EXPECT_THROW(site.require_own("other.example.org", ""), server::Refusal);
}

TEST(ReverseProxy, ThatCouldNotWorkIsRefused) {
  const auto said = [](const std::string& flags) {
    return Scratch().run("timeout 20 maze serve --port 0 --data d " + flags).err;
  };
  EXPECT_THAT(said("--trusted-proxy 127.0.0.2"), HasSubstr("--url"));
  EXPECT_THAT(said("--url https://a.example --trusted-proxy 192.0.2.1"), HasSubstr("add --lan"));
  EXPECT_THAT(said("--url https://a.example --trusted-proxy me"), HasSubstr("not an IP address"));
}

}  // namespace
}  // namespace maze::test
