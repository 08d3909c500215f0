// Writes a maze for Graphviz, which lays it out itself. So this alone needs no `Scene`.
#include <ostream>

#include "base/bits.hpp"
#include "drawing/palette.hpp"
#include "drawing/writers.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

std::string quoted_for_dot(std::string_view text) {
  std::string escaped = "\"";
  for (const char letter : printable(text)) {
    if (letter == '"' || letter == '\\') escaped += '\\';
    escaped += letter == '&' ? "&amp;" : std::string(1, letter);
  }
  return escaped + '"';
}

std::string dot_colour(Colour colour) { return '"' + hex_code(colour) + '"'; }

class DotWriter {
 public:
  DotWriter(const Layout& layout, const DrawOptions& options)
      : layout_(layout),
        overlay_(layout, options),
        map_(layout),
        moves_taken_(layout.place_count(), no_place),
        jumps_taken_(layout.place_count()) {
    for (const Branch& branch : overlay_.routes()) {
      for_each_move(layout, branch, [&](const BranchMove& move) {
        if (layout.grid() != nullptr && is_diagonal(move.direction))
          diagonals_.push_back(move);
        else
          moves_taken_[move.from] = move.entered;
        for (Place at = move.entered; at != move.landing && jumps_taken_.claim(at);)
          at = layout.graph()->jump(at);
      });
    }
  }

  void write(std::ostream& out, const auto& form) const {
    out << "digraph maze {\n  node [shape=box, style=\"rounded,filled\", fillcolor=white];\n";
    for (Place place = 0; place < form.place_count() && out; ++place) {
      if (layout_.grid() != nullptr && !layout_.grid()->is_open(place)) continue;
      out << concat("  ", place, " [label=", quoted_for_dot(layout_.name(place)),
                    look_of(place, form.is_goal(place)), "];\n");
      for (const Direction direction : form.directions()) {
        const Place to = form.neighbour(place, direction);
        if (to == no_place) continue;
        const auto back = way_back(form, place, direction);
        const bool two_way = to != place && back;
        if (two_way && to < place) continue;
        const bool taken = moves_taken_[place] == to || (two_way && moves_taken_[to] == place);
        out << concat("  ", place, " -> ", to, " [taillabel=", letters_of(direction),
                      two_way ? concat(", headlabel=", letters_of(*back), ", dir=none") : "",
                      taken ? ", penwidth=4, color=" + dot_colour(palette::route) : "", "];\n");
      }
      if (const Place to = form.jump(place); to != no_place) {
        const JumpKind kind = map_.jump_kind(place);
        out << concat("  ", place, " -> ", to, " [label=", name_of(kind),
                      kind == JumpKind::ladder
                          ? ", style=bold, color=" + dot_colour(palette::ladder)
                          : ", style=dashed, color=" + dot_colour(palette::snake),
                      jumps_taken_[place] ? ", penwidth=4" : "", "];\n");
      }
    }
    for (const BranchMove& move : diagonals_)
      out << concat("  ", move.from, " -> ", move.entered,
                    " [taillabel=", letters_of(move.direction),
                    ", penwidth=4, color=", dot_colour(palette::route), "];\n");
    out << "}\n";
  }

 private:
  /// In a round shape, it need not be the opposite direction.
  [[nodiscard]] std::optional<Direction> way_back(const auto& form, Place from,
                                                  Direction direction) const {
    for (const Direction back : form.directions()) {
      if ((back == opposite(direction) || layout_.shape() != nullptr) &&
          form.neighbour(form.neighbour(from, direction), back) == from)
        return back;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::string look_of(Place place, bool is_goal) const {
    std::string look;
    if (std::binary_search(layout_.starts().begin(), layout_.starts().end(), place))
      look += ", xlabel=start, penwidth=3, color=" + dot_colour(palette::start);
    if (is_goal) look += ", xlabel=goal, peripheries=2, color=" + dot_colour(palette::goal);
    if (const auto heat = overlay_.heat(place))
      look += ", fillcolor=" + dot_colour(palette::heat(*heat));
    return look;
  }

  const Layout& layout_;
  Overlay overlay_;
  GoalMap map_;
  std::vector<Place> moves_taken_;  // by place: the one that a route enters from it
  Bits jumps_taken_;
  std::vector<BranchMove> diagonals_;  // between tiles, where they follow no passage
};

}  // namespace

void draw_dot(std::ostream& out, const Layout& layout, const DrawOptions& options) {
  const DotWriter writer(layout, options);
  layout.visit([&](const auto& form) { writer.write(out, form); });
}

}  // namespace maze::detail
