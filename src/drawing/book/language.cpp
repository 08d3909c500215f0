#include "drawing/book/language.hpp"

#include "maze/book.hpp"
#include "maze/text.hpp"

namespace maze {
namespace detail {

std::vector<std::pair<std::string_view, Language::Phrases>> Language::sections() {
  std::vector<std::pair<std::string_view, Phrases>> all;
  for (std::string_view rest = languages_text(); !rest.empty();) {
    const std::size_t end = std::min(rest.find('\n'), rest.size() - 1);
    const std::string_view line = trimmed(rest.substr(0, end + 1));
    rest.remove_prefix(end + 1);
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('[') && line.ends_with(']')) {
      all.emplace_back(line.substr(1, line.size() - 2), Phrases());
      continue;
    }
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos || all.empty())
      throw Error(concat("languages.txt has a line that is no phrase: ", quote(line)));
    all.back().second[trimmed(line.substr(0, equals))] = trimmed(line.substr(equals + 1));
  }
  return all;
}

Language::Language(std::string_view code) {
  const auto all = sections();
  std::vector<std::string> codes;
  for (const auto& [name, phrases] : all) {
    codes.emplace_back(name);
    if (name != code) continue;
    phrases_ = phrases;
    phrases_.insert(all.front().second.begin(), all.front().second.end());
    return;
  }
  throw Error(concat("the language ", quote(code), " is not ", listed(codes, " or ")));
}

std::string Language::operator()(std::string_view key,
                                 const std::vector<Argument>& arguments) const {
  std::string phrase(phrases_.at(key));
  for (const auto& [name, value] : arguments) {
    const std::string placeholder = concat('{', name, '}');
    if (const std::size_t at = phrase.find(placeholder); at != std::string::npos)
      phrase.replace(at, placeholder.size(), value);
  }
  return phrase;
}

bool Language::runs_right_to_left() const {
  return phrases_.contains("direction") && phrases_.at("direction") == "rtl";
}

}  // namespace detail

std::vector<std::string_view> book_languages() {
  std::vector<std::string_view> codes;
  for (const auto& [code, phrases] : detail::Language::sections()) codes.push_back(code);
  return codes;
}

}  // namespace maze
