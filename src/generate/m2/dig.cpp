// Places the start and the goal of a dungeon or a cave far apart.
#include "generate/m2/dig.hpp"

#include "base/bits.hpp"

namespace maze::detail::m2 {
namespace {

/// The site that a breadth-first search reaches last.
Place last_reached(const Grid& tiles, const Bits& sites, Place from) {
  const auto width = static_cast<Place>(tiles.columns());
  Bits seen(tiles.place_count());
  seen.set(from);
  Place last = from;
  std::vector<Place> next;
  for (std::vector<Place> layer{from}; !layer.empty(); layer.swap(next), next.clear()) {
    for (const Place tile : layer) {
      if (sites[tile]) last = tile;
      for (const Place beside : {tile - width, tile + 1, tile + width, tile - 1}) {
        if (tiles.is_open(beside) && seen.claim(beside)) next.push_back(beside);
      }
    }
  }
  return last;
}

}  // namespace

Grid with_far_ends(const Grid& tiles, const std::vector<Place>& sites) {
  Bits is_site(tiles.place_count());
  for (const Place site : sites) is_site.set(site);
  const Place one = last_reached(tiles, is_site, sites.front());
  const Place other = last_reached(tiles, is_site, one);
  const auto from_corner = [&tiles](Place tile) {
    return tiles.position(tile).row + tiles.position(tile).column;
  };
  return tiles.with_ends(from_corner(one) < from_corner(other) ? Ends{{one}, {other}}
                                                               : Ends{{other}, {one}});
}

}  // namespace maze::detail::m2
