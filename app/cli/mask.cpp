#include "cli/mask.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "maze/image.hpp"

namespace maze::cli {

std::string mask_choices() {
  std::vector<std::string> choices;
  for (const std::string_view name : masks()) choices.emplace_back(name);
  choices.insert(choices.end(), {"text:WORD", "a picture's file"});
  return detail::listed(choices, " or ");
}

bool is_mask(const std::string& given) {
  return std::ranges::count(masks(), given) > 0 || given.starts_with("text:");
}

void use_mask(const std::string& given, GenerateOptions& options) {
  constexpr std::string_view prefix = "text:";
  if (given.starts_with(prefix)) {
    options.mask_picture =
        text_mask(given.substr(prefix.size()), [](const Diagnostic& warning) { tell(warning); });
  } else {
    options.mask = given;
  }
}

}  // namespace maze::cli
