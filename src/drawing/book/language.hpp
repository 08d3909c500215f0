#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace maze::detail {

/// The text of `languages.txt`.
std::string_view languages_text();

/// The words of a book, from one section of `languages.txt`.
class Language {
 public:
  using Phrases = std::map<std::string_view, std::string_view>;
  /// The name of a placeholder in a phrase, and what fills it.
  using Argument = std::pair<std::string_view, std::string>;

  /// Throws an `Error` that lists the codes, if no language has this one.
  explicit Language(std::string_view code);

  /// Each section's code and phrases, English first.
  static std::vector<std::pair<std::string_view, Phrases>> sections();

  [[nodiscard]] std::string operator()(std::string_view key,
                                       const std::vector<Argument>& arguments = {}) const;
  [[nodiscard]] bool runs_right_to_left() const;

 private:
  Phrases phrases_;
};

}  // namespace maze::detail
