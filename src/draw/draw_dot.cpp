#include <ostream>
#include <set>

#include "base/text.hpp"
#include "draw/drawers.hpp"
#include "draw/palette.hpp"
#include "maze/solve.hpp"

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

std::string hex(Colour colour) {
  std::string text = "\"#";
  for (const unsigned channel : {colour.red, colour.green, colour.blue})
    text += {"0123456789abcdef"[channel / 16], "0123456789abcdef"[channel % 16]};
  return text + '"';
}

class DotWriter {
 public:
  DotWriter(const Layout& layout, const DrawOptions& options)
      : layout_(layout), map_(layout), heat_(options.heat) {
    for (const Solution& solution : options.solution ? solve(layout) : std::vector<Solution>()) {
      const std::vector<Place> places = trace(layout, solution.from, solution.route);
      for (std::size_t i = 1; i < places.size(); ++i) on_route_.emplace(places[i - 1], places[i]);
    }
  }

  void write(std::ostream& out, const auto& form) const {
    out << "digraph maze {\n  node [shape=box, style=\"rounded,filled\", fillcolor=white];\n";
    for (Place place = 0; place < form.place_count() && out; ++place) {
      if (layout_.grid() != nullptr && !layout_.grid()->is_open(place)) continue;
      out << concat("  ", place, " [label=", quoted_for_dot(layout_.name(place)),
                    look_of(place, form.is_goal(place)), "];\n");
      for (const Direction direction : directions) {
        const Place to = form.neighbour(place, direction);
        if (to == no_place) continue;
        const bool two_way = to != place && form.neighbour(to, opposite(direction)) == place;
        if (two_way && to < place) continue;
        const bool taken =
            on_route_.contains({place, to}) || (two_way && on_route_.contains({to, place}));
        out << concat(
            "  ", place, " -> ", to, " [taillabel=", letter_of(direction),
            two_way ? concat(", headlabel=", letter_of(opposite(direction)), ", dir=none") : "",
            taken ? ", penwidth=4, color=" + hex(palette::route) : "", "];\n");
      }
      if (const Place to = form.jump(place); to != no_place) {
        const JumpKind kind = map_.jump_kind(place);
        out << concat("  ", place, " -> ", to, " [label=", name_of(kind),
                      kind == JumpKind::ladder ? ", style=bold, color=" + hex(palette::ladder)
                                               : ", style=dashed, color=" + hex(palette::snake),
                      on_route_.contains({place, to}) ? ", penwidth=4" : "", "];\n");
      }
    }
    out << "}\n";
  }

 private:
  [[nodiscard]] std::string look_of(Place place, bool is_goal) const {
    std::string look;
    if (std::binary_search(layout_.starts().begin(), layout_.starts().end(), place))
      look += ", xlabel=start, penwidth=3, color=" + hex(palette::start);
    if (is_goal) look += ", xlabel=goal, peripheries=2, color=" + hex(palette::goal);
    if (heat_ && map_.has_route(place))
      look += ", fillcolor=" +
              hex(palette::heat(static_cast<double>(map_.distance(place)) / map_.farthest()));
    return look;
  }

  const Layout& layout_;
  GoalMap map_;
  bool heat_;

  std::set<std::pair<Place, Place>> on_route_;
};

}  // namespace

void draw_dot(std::ostream& out, const Layout& layout, const DrawOptions& options) {
  const DotWriter writer(layout, options);
  layout.visit([&](const auto& form) { writer.write(out, form); });
}

}  // namespace maze::detail
