#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "bench.hpp"
#include "peers.hpp"

namespace maze::bench {
namespace {

using Csr =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Place, Place>;

struct Arrived {};

struct Visitor : boost::default_bfs_visitor {
  Place* predecessors;
  Place goal;

  void tree_edge(const Csr::edge_descriptor& edge, const Csr& graph) const {
    predecessors[target(edge, graph)] = source(edge, graph);
    if (target(edge, graph) == goal) throw Arrived();  // the library's way to stop early
  }
};

class BoostSearch {
 public:
  explicit BoostSearch(const Grid& grid) {
    std::vector<Place> vertex_of(grid.place_count());
    for (Place tile = 0; tile < grid.place_count(); ++tile) {
      vertex_of[tile] = static_cast<Place>(tiles_.size());
      if (grid.is_open(tile)) tiles_.push_back(tile);
    }
    std::vector<std::pair<Place, Place>> edges;
    for (const Place tile : tiles_) {
      for (const Direction direction : directions) {
        if (const Place to = grid.neighbour(tile, direction); to != no_place)
          edges.emplace_back(vertex_of[tile], vertex_of[to]);
      }
    }
    graph_ = Csr(boost::edges_are_sorted, edges.begin(), edges.end(),
                 static_cast<Place>(tiles_.size()), static_cast<Place>(edges.size()));
    predecessors_.resize(tiles_.size());
  }

  std::size_t operator()(PlacePair pair) {
    const Place start = vertex(pair.from);
    const Place goal = vertex(pair.to);
    try {
      boost::breadth_first_search(graph_, start,
                                  boost::visitor(Visitor{{}, predecessors_.data(), goal}));
    } catch (const Arrived&) {
      std::vector<Place> route;
      for (Place at = goal; at != start; at = predecessors_[at]) route.push_back(at);
      return route.size();
    }
    return 0;
  }

  /// What the graph and the predecessors take, without our table from tiles to vertices.
  [[nodiscard]] std::size_t bytes() const {
    return sizeof(Place) * (2 * std::size_t{num_vertices(graph_)} + num_edges(graph_));
  }

 private:
  [[nodiscard]] Place vertex(Place tile) const {
    return static_cast<Place>(std::lower_bound(tiles_.begin(), tiles_.end(), tile) -
                              tiles_.begin());
  }

  std::vector<Place> tiles_;
  Csr graph_;
  std::vector<Place> predecessors_;
};

}  // namespace

Search boost_peer(const Grid& grid) {
  const auto search = std::make_shared<BoostSearch>(grid);
  reset_heap_peak(search->bytes());
  return [search](PlacePair pair) { return (*search)(pair); };
}

}  // namespace maze::bench
