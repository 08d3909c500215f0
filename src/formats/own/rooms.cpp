#include <deque>
#include <ostream>

#include "formats/common/fields.hpp"
#include "formats/common/writers.hpp"
#include "formats/own/name_table.hpp"
#include "formats/own/room_header.hpp"
#include "maze/unicode.hpp"
#include "model/form.hpp"
#include "model/jump_ring.hpp"

namespace maze::detail {
namespace {

constexpr std::size_t batch = 64;  // names hashed and prefetched ahead of their look-up

/// Reads in two passes, since a row may name rooms that come later: the first keeps the rows and
/// learns the names, and the second turns names into links.
class RoomReader {
 public:
  explicit RoomReader(const ReadContext& in) : in_(in), header_(read_room_header(in)) {}

  Graph read() {
    while (const auto line = in_.lines.next_filled()) read_row(*line);
    enter_names();
    if (rows_.empty())
      in_.report.fail({}, "there is no row of a room",
                      "a row is: name, North, East, South, West, jump");
    link_rooms();
    check_titles();
    Ends ends = find_ends();
    check_rings();
    in_.report.throw_errors();
    if (header_.count_line && header_.count != rows_.size()) {
      in_.report.warn({header_.count_line->line()}, "count-mismatch",
                      concat("the count is ", grouped(header_.count), ", but the file has ",
                             counted(rows_.size(), "room")),
                      concat("if no row is missing, change the count to ", rows_.size()));
    }
    return pooled_graph(std::move(links_), std::move(names_), std::move(ends));
  }

 private:
  struct Mention {
    std::string_view name;
    std::uint32_t hash;
    Place room;
    std::uint32_t field;
  };

  void read_row(const Line& line) {
    if (rows_.size() == limits::rooms) in_.report.fail({{{}, line.number}}, too_many_rooms());
    fields_.split(line.text);
    const auto& items = fields_.items;
    if (fields_.hole) {
      in_.report.error({line, *fields_.hole}, "a field is empty", "write * where there is no room");
    } else if (items.size() != header_.fields) {
      in_.report.error(
          items.size() > header_.fields ? spot_of(line, items[header_.fields])
                                        : Spot{line, line.text.size()},
          concat("this row has ", counted(items.size(), "field"), ", not ", header_.fields),
          concat("a row is: name, North, East, South, West", header_.fields == 6 ? ", jump" : "",
                 ", with * where there is none"));
    } else if (in_.map != nullptr) {
      std::vector<std::size_t> offsets;
      offsets.reserve(items.size());
      for (const std::string_view item : items) offsets.push_back(spot_of(line, item).offset);
      in_.map->add_row(line.number, columns_of(line.text, std::move(offsets)));
    }
    if (const auto fault = name_fault(items[0])) {
      has_bad_name_ = true;
      in_.report.error(spot_of(line, items[0]), *fault);
    }
    // A damaged row still defines its room, or every mention of it would be an error too.
    names_->push_back(items[0]);
    rows_.push_back({keep(line.text), line.number});
    if (rows_.size() - entered_ == batch) enter_names();
  }

  std::string_view keep(std::string_view text) {
    if (texts_.empty() || texts_.back().size() + text.size() > texts_.back().capacity()) {
      texts_.emplace_back().reserve(std::max(text.size(), std::size_t{1} << 16U));
    }
    texts_.back() += text;
    return std::string_view(texts_.back()).substr(texts_.back().size() - text.size());
  }

  void enter_names() {
    table_.grow();
    std::array<std::uint32_t, batch> hashes{};
    for (Place room = entered_; room < rows_.size(); ++room)
      table_.prefetch(hashes[room % batch] = NameTable::hash((*names_)[room]));
    for (; entered_ < rows_.size(); ++entered_) {
      const Place earlier = table_.insert(entered_, hashes[entered_ % batch]);
      if (earlier == no_place) continue;
      in_.report.error(
          spot(entered_, 0), concat("room ", quote((*names_)[entered_]), " is defined twice"),
          concat("it is also on line ", rows_[earlier].number, "; remove or rename one of them"));
    }
  }

  void link_rooms() {
    links_ = large_vector<Links>(rows_.size());
    std::vector<Mention> mentions;
    // Where rows follow a board, each field names the room at the same distance in row after row.
    // Trying that room first saves most look-ups.
    std::array<Place, jump_field + 1> strides{};
    for (Place room = 0; room < rows_.size(); ++room) {
      fields_.split(rows_[room].text);
      const bool whole = fields_.items.size() == header_.fields;
      for (std::uint32_t field = 1; whole && field < header_.fields; ++field) {
        const std::string_view name = fields_.items[field];
        if (name == "*") continue;
        if (const Place guess = room + strides[field];
            guess < links_.size() && (*names_)[guess] == name && !has_bad_name_) {
          link(room, field) = guess;
          continue;
        }
        mentions.push_back({name, NameTable::hash(name), room, field});
        table_.prefetch(mentions.back().hash);
      }
      if (mentions.size() < batch && room + 1 < rows_.size()) continue;
      for (const Mention& mention : mentions) {
        Place to = table_.find(mention.name, mention.hash);
        if (to == no_place || has_bad_name_) to = find_or_report(rows_[mention.room], mention.name);
        link(mention.room, mention.field) = to;
        strides[mention.field] = to - mention.room;
      }
      mentions.clear();
    }
  }

  Place& link(Place room, std::size_t field) {
    return field == jump_field ? links_[room].jump : links_[room].passages[field - 1];
  }

  Place find(std::string_view name) {
    if (const Place room = table_.find(name); room != no_place) return room;
    if (!caseless_) caseless_.emplace(*names_);
    return caseless_->find(name).value_or(no_place);
  }

  Place find_or_report(const Line& line, std::string_view name) {
    const Place room = find(name);
    if (const auto fault = name_fault(name)) {
      in_.report.error(spot_of(line, name), *fault);
    } else if (room == no_place) {
      in_.report.error(spot_of(line, name), concat("there is no room ", quote(name)),
                       mend_for(name));
    }
    return room;
  }

  [[nodiscard]] std::string mend_for(std::string_view name) const {
    if (header_.count > rows_.size())
      return concat("the count is ", grouped(header_.count), ", but there are only ",
                    counted(rows_.size(), "row"), "; is its row missing?");
    std::vector<std::string> near;
    for (Place room = 0; room < std::min<std::size_t>(rows_.size(), 100'000) && near.size() <= 2;
         ++room) {
      if (typo_distance(folded(name), folded((*names_)[room])))
        near.push_back(quote((*names_)[room]));
    }
    if (!near.empty() && near.size() <= 2)
      return concat("did you mean ", listed(near, " or "), '?');
    return "add a row for it, or write * for no room";
  }

  void check_titles() {
    // Two lone names above the rows are a header that lacks its count.
    auto& titles = header_.titles;
    const auto lone_room = [this](const KeptLine& kept) {
      const Fields fields(kept.text);
      return fields.items.size() == 1 && find(fields.items[0]) != no_place;
    };
    if (!header_.count_line && titles.size() >= 2 &&
        std::all_of(titles.end() - 2, titles.end(), lone_room)) {
      header_.ends.assign(titles.end() - 2, titles.end());
      titles.erase(titles.end() - 2, titles.end());
    }
    for (const KeptLine& title : titles) {
      const Fields words(title.text);
      const auto rooms =
          std::count_if(words.items.begin(), words.items.end(),
                        [this](std::string_view word) { return table_.find(word) != no_place; });
      if (2 * static_cast<std::size_t>(rooms) < words.items.size()) {
        note_title(in_.report, title.line());
      } else {
        in_.report.error({title.line()},
                         "this line names rooms, but is neither a whole row nor a whole header",
                         "the header is three lines: the count, the start and the destination");
      }
    }
  }

  Ends find_ends() {
    if (!header_.ends.empty()) {
      const auto named = [this](const KeptLine& kept) {
        return find_or_report(kept.line(), Fields(kept.text).items[0]);
      };
      return {{named(header_.ends[0])}, {named(header_.ends[1])}};
    }
    const auto last = static_cast<Place>(rows_.size() - 1);
    std::vector<std::string> taken;
    if (in_.wanted.start)
      taken.push_back(concat("the start is the first room, ", quote((*names_)[0])));
    if (in_.wanted.goal)
      taken.push_back(concat("the destination is the last room, ", quote((*names_)[last])));
    if (!taken.empty() && !in_.report.has_errors())
      in_.report.note({}, "no header names the ends, so " + listed(taken, ", and "));
    return {{0}, {last}};
  }

  void check_rings() {
    for (const std::vector<Place>& ring : jump_rings(links_)) {
      std::string path;
      for (std::size_t i = 0; i < std::min<std::size_t>(ring.size(), 8); ++i)
        path += concat((*names_)[ring[i]], " -> ");
      in_.report.error(spot(ring[0], jump_field),
                       concat("the jumps ", path, ring.size() > 8 ? "... -> " : "",
                              (*names_)[ring[0]], " form a closed ring"),
                       "a player would never land; change one of them to *", ErrorCode::jump_ring);
    }
  }

  [[nodiscard]] Spot spot(Place room, std::size_t field) const {
    return spot_of(rows_[room], Fields(rows_[room].text).items[field]);
  }

  const ReadContext& in_;
  RoomHeader header_;
  Fields fields_;
  std::deque<std::string>
      texts_;  // what `rows_` points into; a block never grows, so it never moves
  std::deque<Line> rows_;
  std::shared_ptr<Names> names_ = std::make_shared<Names>(folded);
  NameTable table_{*names_};
  Place entered_ = 0;          // rooms whose names are in the table
  bool has_bad_name_ = false;  // then each mention of it needs mending too
  std::optional<CaselessNames> caseless_;
  std::vector<Links> links_;
};

}  // namespace

Graph read_rooms(const ReadContext& in) { return RoomReader(in).read(); }

void write_rooms(std::ostream& out, const Graph& graph) {
  const auto name = [&graph](Place room) {
    return room == no_place ? std::string("*") : graph.name(room);
  };
  out << concat(graph.place_count(), '\n', name(graph.ends().starts.front()), '\n',
                name(graph.ends().goals.front()), '\n');
  for (Place room = 0; room < graph.place_count() && out; ++room) {
    std::string row = name(room);
    for (const Direction direction : directions)
      row += ' ' + name(graph.neighbour(room, direction));
    out << concat(row, ' ', name(graph.jump(room)), '\n');
  }
}

}  // namespace maze::detail
