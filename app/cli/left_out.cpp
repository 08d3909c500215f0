// The readers skip text in many places, and not always with a note. So the file is compared with
// what was read from it, which needs no help from them.
#include "cli/left_out.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "maze/text.hpp"
#include "maze/unicode.hpp"

namespace maze::cli {
namespace {

/// Calls `visit` with each run of characters between blanks and separators, in lower case.
void for_each_word_in(std::istream& in, auto&& visit) {
  constexpr std::u32string_view separators = U",;:\"'[]{}";
  for (std::string line; std::getline(in, line);) {
    const std::string text = folded(line) + ' ';
    for (std::size_t begin = 0, at = 0; at < text.size();) {
      const auto [code, bytes] = decode(text, at);
      if (is_blank(code) || separators.find(code) != std::u32string_view::npos) {
        if (at > begin) visit(std::string_view(text).substr(begin, at - begin));
        begin = at + bytes;
      }
      at += bytes;
    }
  }
}

std::string joined_words(std::istream& in) {
  std::string joined;
  for_each_word_in(in, [&joined](std::string_view word) { joined += word; });
  return joined;
}

/// The maze as we write it in the file's own format. Empty where we cannot.
std::stringstream rewritten(const Document& document) {
  std::stringstream text;
  if (is_writable(document.format)) write(text, document.layout, document.format);
  return text;
}

/// Two symbols that mean the same in the maze, as grass and water do if both are open.
std::optional<std::string> merged_symbols(const Grid& grid, const TileSymbols& symbols) {
  std::array<const std::string*, 4> of_role{};  // wall, open, start and goal
  for (Place tile = 0; tile < grid.place_count(); ++tile) {
    std::size_t role = grid.is_open(tile) ? 1 : 0;
    if (std::ranges::binary_search(grid.ends().starts, tile)) role = 2;
    if (grid.is_goal(tile)) role = 3;
    const std::string* const other = std::exchange(of_role[role], &symbols.at(tile));
    if (other != nullptr && other != of_role[role])
      return concat("the difference between ", quote(*other), " and ", quote(symbols.at(tile)));
  }
  return std::nullopt;
}

bool has_only_tiles(const Document& document, const TileSymbols& symbols, std::istream& file) {
  const std::string content = joined_words(file);
  std::stringstream tiles;
  const auto columns = static_cast<Place>(document.layout.grid()->columns());
  for (Place tile = 0; tile < symbols.indices.size(); ++tile)
    tiles << symbols.at(tile) << ((tile + 1) % columns == 0 ? "\n" : "");
  if (content == joined_words(tiles)) return true;
  std::stringstream ours = rewritten(document);  // which may have a header or a legend
  return content == joined_words(ours);
}

/// Walls may be drawn in many styles, so all that is no stroke must be the mark of an end.
bool has_only_walls_and_ends(const Document& document, std::istream& file) {
  constexpr std::u32string_view strokes = U"+-|_o";
  const std::string content = joined_words(file);
  std::size_t marks = 0;
  for (std::size_t at = 0; at < content.size(); at += decode(content, at).bytes) {
    const char32_t code = decode(content, at).code;
    if (code == '.') return false;  // a route that somebody has drawn in
    const bool is_box = code >= U'─' && code <= U'╿';
    marks += is_box || strokes.find(code) != std::u32string_view::npos ? 0U : 1U;
  }
  const auto is_about_a_line = [](const Diagnostic& note) { return note.location.line != 0; };
  return marks <= document.layout.starts().size() + document.layout.goals().size() &&
         std::ranges::none_of(document.notes, is_about_a_line);
}

/// Records may come in any order, so each word need only be one that we would write.
bool has_only_known_words(const Document& document, std::istream& file) {
  std::set<std::string, std::less<>> known;
  std::stringstream ours = rewritten(document);
  for_each_word_in(ours, [&known](std::string_view word) { known.emplace(word); });
  bool all_known = true;
  for_each_word_in(file, [&](std::string_view word) { all_known &= known.contains(word); });
  return all_known;
}

}  // namespace

std::optional<std::string> left_out_of(const Document& document, std::istream& file) {
  const std::string beside = "text that may be more than the maze, such as a title or a comment";
  if (const auto& symbols = document.symbols) {
    if (auto merged = merged_symbols(*document.layout.grid(), *symbols)) return merged;
    return has_only_tiles(document, *symbols, file) ? std::nullopt : std::optional(beside);
  }
  const bool is_drawn = document.format == Format::lines || document.format == Format::micromouse;
  const bool is_all_read =
      is_drawn ? has_only_walls_and_ends(document, file) : has_only_known_words(document, file);
  return is_all_read ? std::nullopt : std::optional(beside);
}

}  // namespace maze::cli
