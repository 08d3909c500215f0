// The operations as a program calls them: from bytes to bytes, with no file and no terminal.
#include "maze/operations.hpp"

#include <map>
#include <sstream>

#include "maze/scan.hpp"
#include "support/support.hpp"

namespace maze::test {
namespace {

namespace ops = operations;

ops::Source source_of(const std::string& bytes) {
  return ops::maze_from(ops::input_from_bytes("m.txt", bytes));
}

/// The first error that a request meets.
template <class Request>
Diagnostic failure_of(const Request& request, const ops::Environment& environment = {}) {
  std::ostringstream out;
  try {
    ops::run(request, ops::output_to(out), environment);
  } catch (const Error& error) {
    EXPECT_EQ(out.str(), "");
    return error.cause();
  }
  ADD_FAILURE() << "the request was not refused";
  return {};
}

TEST(Operations, SolveGivesTypedRoutesAndTheirJson) {
  std::ostringstream out;
  const auto outcome =
      ops::run(ops::SolveRequest{.maze = source_of("S X E\n"), .json = true}, ops::output_to(out));
  EXPECT_TRUE(outcome.ok);
  EXPECT_EQ(outcome.type.media_type(), "application/json");
  ASSERT_EQ(outcome.solutions.size(), 1U);
  EXPECT_EQ(outcome.solutions[0].moves, 2U);
  EXPECT_THAT(out.str(), HasSubstr(R"("moves":2,"route":"EE")"));
  EXPECT_FALSE(ops::run(ops::SolveRequest{.maze = source_of("S W E\n")}, {}).ok);
}

TEST(Operations, CheckGivesAnUnreadableFileAsFindings) {
  const auto outcome = ops::run(ops::CheckRequest{.maze = source_of("S X\nX Q\n")}, {});
  EXPECT_FALSE(outcome.ok);
  EXPECT_FALSE(outcome.document);
  ASSERT_FALSE(outcome.result.findings.empty());
  EXPECT_EQ(outcome.result.findings[0].location, (Location{2, 3}));
}

TEST(Operations, CheckNamesARingOfJumpsByItsCode) {
  const ops::Source ring = source_of("3\nA1\nB1\nA1 * B1 * * *\nB1 * * * A1 *\nC1 * * * * C1\n");
  std::ostringstream out;
  ops::run(ops::CheckRequest{.maze = ring, .places = true}, ops::output_to(out));
  EXPECT_THAT(out.str(), HasSubstr(R"("reason":"jump-ring")"));
}

TEST(Operations, OptionsFillInTheirRequest) {
  ops::BookRequest request;
  const auto options = ops::options_of(request);
  const auto per_page = std::ranges::find(options, "per_page", &ops::Option::name);
  ASSERT_NE(per_page, options.end());
  per_page->take("4");
  EXPECT_EQ(request.per_page, 4);
  EXPECT_THROW(per_page->take("3"), Error);
}

TEST(Operations, ErrorsCarryACodeAndTheirOptions) {
  const ops::DrawRequest diagonal{.maze = ops::maze_named("runner"), .moves = {.diagonal = true}};
  const Diagnostic cause = failure_of(
      diagonal, {.spelling = [](std::string_view name) { return '/' + std::string(name); }});
  EXPECT_EQ(cause.error_code, ErrorCode::bad_options);
  EXPECT_EQ(cause.options, std::vector<std::string>{"diagonal"});
  EXPECT_EQ(cause.message, "/diagonal is for a maze of tiles, and this one is of rooms");
  EXPECT_EQ(failure_of(ops::DrawRequest{.maze = ops::maze_named("race"), .as = ops::ImageType::jpg})
                .error_code,
            ErrorCode::wrong_output);
}

TEST(Operations, AMazePastTheCallersLimitIsTooLargeInEveryFormat) {
  const ops::Environment environment{.pictures = picture_tools()};
  const Generated made = generate({.size = Size{6, 6}});
  std::vector sources{ops::maze_named(made.id)};
  for (const Format format :
       {Format::tiles, Format::blocks, Format::csv, Format::json, Format::png}) {
    std::ostringstream file;
    ops::run(ops::ConvertRequest{.maze = sources[0], .as = format}, ops::output_to(file),
             environment);
    sources.push_back(source_of(file.str()));
  }
  for (const ops::Source& source : sources) {
    const ops::ConvertRequest request{.maze = source, .load = {.most_tiles = 20}};
    EXPECT_EQ(failure_of(request, environment).error_code, ErrorCode::too_large);
  }
}

TEST(Operations, NoNameReachesAFile) {
  const std::string path = MAZE_SOURCE "/examples/race.txt";
  EXPECT_THROW(ops::maze_named(path), Error);
  EXPECT_THAT(failure_of(ops::GenerateRequest{.mask = path}, {.pictures = picture_tools()}).message,
              HasSubstr("there is no mask or file named"));
}

TEST(Operations, GenerateWritesASetWithThePassedInSeed) {
  const auto set_from = [](std::uint64_t seed) {
    std::map<std::string, std::ostringstream> files;
    std::vector<std::string> reserved;
    const ops::Folder folder{[&](const std::vector<std::string>& names) { reserved = names; },
                             [&](const std::string& name) { return ops::output_to(files[name]); }};
    ops::run(ops::GenerateRequest{}, 2, folder, {.random_seed = [seed] { return seed; }});
    EXPECT_EQ(reserved, (std::vector<std::string>{"answers.tsv", "maze-1.txt", "maze-2.txt"}));
    EXPECT_NE(files["maze-1.txt"].str(), files["maze-2.txt"].str());
    return files["answers.tsv"].str();
  };
  EXPECT_EQ(set_from(1), set_from(1));
  EXPECT_NE(set_from(1), set_from(2));
}

}  // namespace
}  // namespace maze::test
