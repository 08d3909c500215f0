#include "cli/mask.hpp"

#include <algorithm>

#include "base/confinement.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "maze/image.hpp"
#include "maze/scan.hpp"

namespace maze::cli {
namespace {

constexpr std::string_view text_prefix = "text:";

bool is_named_mask(const std::string& given) { return std::ranges::count(masks(), given) > 0; }

}  // namespace

std::string mask_choices() {
  std::vector<std::string> choices;
  for (const std::string_view name : masks()) choices.emplace_back(name);
  choices.insert(choices.end(), {"text:WORD", "a picture's file"});
  return detail::listed(choices, " or ");
}

bool is_mask(const std::string& given) {
  return is_named_mask(given) || given.starts_with(text_prefix) || given == "-" ||
         detail::is_file(given);
}

void use_mask(const std::string& given, GenerateOptions& options) {
  if (!is_mask(given))
    throw Error("there is no mask or file named " + detail::quote(given),
                "a mask is " + mask_choices());
  if (is_named_mask(given)) {
    options.mask = given;
  } else if (given.starts_with(text_prefix)) {
    options.mask_picture = text_mask(given.substr(text_prefix.size()),
                                     [](const Diagnostic& warning) { tell(warning); });
  } else {
    read_input(given, "the mask's picture", [&options](std::istream& in, const std::string& name) {
      options.mask_picture = picture_mask(Picture(in, name));
    });
  }
}

}  // namespace maze::cli
