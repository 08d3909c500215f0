#include "check/details.hpp"

#include "support/support.hpp"

namespace maze::test {
namespace {

std::string names_in(const Layout& layout, const std::vector<Place>& places) {
  std::string names;
  for (const Place place : places) names += (names.empty() ? "" : " ") + layout.name(place);
  return names;
}

/// A line for each finding, with its places and its region.
std::vector<std::string> sites_in(const std::string& text) {
  const Document document = document_of(text);
  const detail::CheckDetails details = detail::check_in_detail(document);
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < details.sites.size(); ++i) {
    if (details.sites[i].places.empty()) continue;
    lines.push_back(details.result.findings.at(i).code + ": " +
                    names_in(document.layout, details.sites[i].places) + " | " +
                    names_in(document.layout, details.sites[i].region));
  }
  return lines;
}

TEST(CheckDetails, PlacesTheFindingsOfARace) {
  EXPECT_THAT(sites_in("X S W X E\n"),
              ElementsAre("no-route: 0,1 | 0,0 0,1", "unreachable: 0,3 0,4 | "));
  EXPECT_THAT(sites_in("S X W S E X S\n"),
              ElementsAre("stuck-start: 0,0 | 0,0 0,1", "unfair-starts: 0,6 0,3 | "));
}

TEST(CheckDetails, ATrapsRegionIsAllThatLiesBehindIt) {
  EXPECT_THAT(sites_in("A * Z T * *\nT * U * * *\nU * * * T *\nZ * * * A *\n"),
              ElementsAre("trap: T | T U", "one-way-passage: A | "));
}

TEST(CheckDetails, TheSummaryOfManyFindingsHasAllTheirPlaces) {
  EXPECT_EQ(sites_in("S W S W S W S W S W S W S W S E\n").back(),
            "stuck-start: 0,10 0,12 | 0,10 0,12");
}

TEST(CheckDetails, NoListIsLongerThanTheLimit) {
  const std::string corridor(detail::most_listed_places + 10, 'X');
  const detail::CheckDetails far = detail::check_in_detail(document_of("S" + corridor + "ES\n"));
  ASSERT_EQ(far.routes.size(), 1);
  EXPECT_EQ(far.routes[0].size(), 2);
  const detail::CheckDetails cut =
      detail::check_in_detail(document_of("S" + corridor + "WE" + corridor + "\n"));
  EXPECT_EQ(cut.sites.front().region.size(), detail::most_listed_places);
  EXPECT_EQ(cut.sites.back().places.size(), detail::most_listed_places);
}

TEST(CheckDetails, TheCommandPrintsJumpsAndRoutes) {
  const Scratch scratch;
  scratch.write("m.txt", "A1 * B1 * * *\nB1 * * * A1 B2\nB2 * * * A2 *\nA2 * B2 * * *\n");
  EXPECT_THAT(scratch.run("maze check m.txt --places").out,
              HasSubstr(R"("jumps":[{"from":"B1","to":"B2","kind":"ladder"}],)"
                        R"("routes":[["A1","B1","B2","A2"]]})"));
  EXPECT_THAT(scratch.run("maze check m.txt --json").out, Not(HasSubstr("routes")));
  EXPECT_THAT(scratch.run("maze convert m.txt --as json").out,
              HasSubstr(R"({"name":"B1","at":[1.5,1.5],)"));
}

}  // namespace
}  // namespace maze::test
