#include "maze/play_options.hpp"

namespace maze {

std::string_view name_of(Bot bot) {
  return std::array<std::string_view, bots.size()>{"wanderer", "explorer",
                                                   "perfect"}[static_cast<std::size_t>(bot)];
}

PlayOptions default_options(const Document& document) {
  return {.rules = {.finish_round =
                        document.origin == Origin::built_in || document.origin == Origin::id}};
}

}  // namespace maze
