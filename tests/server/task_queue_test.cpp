#include "server/protocol/task_queue.hpp"

#include "support/support.hpp"

namespace maze::test {
namespace {

/// A queue whose tasks are known by their bodies, and end when the test says so.
class Tasks : public testing::Test {
 protected:
  void submit(const std::string& client, const std::string& route, const std::string& name,
              std::function<bool()> is_abandoned = {}) {
    tasks.submit(
        client, {route, name, std::move(is_abandoned)},
        [this, name](const server::Response& response) { statuses[name] = response.status; });
  }

  void finish(const std::string& name) { ends.extract(name).mapped()({}); }

  std::vector<std::string> started;
  std::map<std::string, server::Respond> ends;
  std::map<std::string, unsigned> statuses;
  server::TaskQueue tasks{[this](const server::Task& task, server::Respond end) {
    started.push_back(task.body);
    ends[task.body] = std::move(end);
  }};
};

TEST_F(Tasks, LetsACheckPassBooks) {
  for (const char* name : {"1", "2", "3"}) submit("ann", "book", name);
  submit("ann", "check", "check");
  EXPECT_THAT(started, testing::ElementsAre("1", "2", "check"));
  finish("check");
  EXPECT_EQ(statuses.at("check"), 200);
  EXPECT_EQ(started.size(), 3);
}

TEST_F(Tasks, GivesClientsTurns) {
  for (const char* name : {"a1", "a2", "a3", "a4", "a5"}) submit("a", "book", name);
  for (const char* name : {"b1", "b2"}) submit("b", "book", name);
  for (std::size_t i = 0; i < 7; ++i) finish(std::string(started.at(i)));
  EXPECT_THAT(started, testing::ElementsAre("a1", "a2", "b1", "a3", "b2", "a4", "a5"));
}

TEST_F(Tasks, IsBoundedAndForgetsWhoeverHasLeft) {
  bool has_left = false;
  for (int i = 0; i < 34; ++i) submit("a", "book", std::to_string(i), [&] { return has_left; });
  EXPECT_THROW(submit("a", "book", "more"), server::Refusal);
  for (int i = 0; i < 32; ++i) submit("b", "book", "b");
  EXPECT_THROW(submit("c", "book", "more"), server::Refusal);
  has_left = true;
  submit("c", "book", "more");
  EXPECT_EQ(statuses.size(), 32);
  EXPECT_EQ(started.size(), 2);
}

TEST(MemoryBudget, LeaveHalfForOthers) {
  constexpr std::size_t half = server::limit::held_bytes / 2;
  server::MemoryBudget memory;
  auto first = memory.take("a", half);
  EXPECT_FALSE(memory.has_room("a", 1));
  EXPECT_TRUE(memory.has_room("b", half));
  const auto second = memory.take("b", half);
  EXPECT_FALSE(memory.has_room("c", 1));
  first.reset();
  EXPECT_TRUE(memory.has_room("a", half));
}

}  // namespace
}  // namespace maze::test
