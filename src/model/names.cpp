#include "model/names.hpp"

#include <algorithm>
#include <unordered_set>

#include "maze/diagnostic.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/text.hpp"

namespace maze::detail {

CaselessNames::CaselessNames(const Names& names) : fold_(names.fold()) {
  for (Place room = 0; room < names.size(); ++room) {
    const auto [entry, fresh] = rooms_.emplace(fold_(names[room]), room);
    if (!fresh) entry->second = no_place;
  }
}

std::optional<Place> CaselessNames::find(std::string_view name) const {
  const auto entry = rooms_.find(fold_(name));
  return entry == rooms_.end() || entry->second == no_place ? std::nullopt
                                                            : std::optional{entry->second};
}

std::optional<std::string> name_fault(std::string_view name) {
  if (name.empty() || name == "*") return "a room needs a name, and '*' means no room";
  if (name.size() > limits::name_bytes)
    return concat("this name is past the limit of ", limits::name_bytes, " bytes");
  const auto is_plain = [](char byte) {
    return byte > ';' ? byte < 0x7F : byte >= '0' && byte <= '9';
  };
  if (std::all_of(name.begin(), name.end(), is_plain)) return std::nullopt;
  for (std::size_t at = 0; at < name.size();) {
    const auto [code, bytes] = decode(name, at);
    if (code == not_utf8) return concat("the name ", quote(name), " is not UTF-8");
    if (is_control(code)) return concat("the name ", quote(name), " holds a control character");
    if (is_blank(code) || code == ',' || code == ';')
      return concat("the name ", quote(name), " holds a blank or a separator");
    at += bytes;
  }
  if (name.front() == '"' || name.back() == '"')
    return concat("the name ", quote(name), " is in quotes");
  return std::nullopt;
}

std::shared_ptr<const Names> checked_names(const std::vector<std::string>& names, FoldCase fold) {
  auto pool = std::make_shared<Names>(fold);
  std::unordered_set<std::string_view> seen;
  for (const std::string& name : names) {
    if (const auto fault = name_fault(name)) throw Error(*fault);
    if (!seen.insert(name).second) throw Error(concat("two rooms are named ", quote(name)));
    pool->push_back(name);
  }
  return pool;
}

std::optional<Square> parse_square(std::string_view name) {
  int file = 0;
  std::size_t letters = 0;
  for (; letters < name.size() && letters < 3; ++letters) {
    const int letter = (name[letters] | 0x20) - 'a';
    if (letter < 0 || letter >= 26) break;
    file = file * 26 + letter + 1;
  }
  const auto rank = parse_number<unsigned>(name.substr(letters));
  if (letters == 0 || !rank || *rank > limits::tiles) return std::nullopt;
  return Square{file - 1, static_cast<int>(*rank)};
}

std::shared_ptr<const Names> board_names(Size size) {
  auto names = std::make_shared<Names>();
  for (Place room = 0; room < area(size); ++room)
    names->push_back(square_name(position_in(size, room), size.height));
  return names;
}

std::string square_name(Position at, int rows) {
  std::string letters;
  for (int file = at.column + 1; file > 0; file = (file - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (file - 1) % 26));
  }
  return concat(letters, rows - at.row);
}

}  // namespace maze::detail
