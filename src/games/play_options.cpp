#include "maze/play_options.hpp"

namespace maze {

std::string_view name_of(Bot bot) {
  return std::array<std::string_view, bots.size()>{"wanderer", "explorer",
                                                   "perfect"}[static_cast<std::size_t>(bot)];
}

PlayOptions default_options(const Document& document) {
  // The race's sample keeps the rule of its assignment, as a file does: the first arrival wins.
  const bool is_ours = document.origin == Origin::id ||
                       (document.origin == Origin::built_in && document.name != "classic-race");
  return {.rules = {.finish_round = is_ours}};
}

}  // namespace maze
