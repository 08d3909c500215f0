// Everything that a message says about a maze is written here, by way of a `Sight`, so that this is
// the only place from which a hidden maze could leak.
#pragma once

#include "hosting/game_record.hpp"
#include "maze/plan.hpp"
#include "maze/sight.hpp"

namespace maze::hosting {

/// What is worked out once for all the views of one maze.
struct MazeCache {
  explicit MazeCache(const Layout& layout)
      : plan(Plan::of(layout)), is_woven(layout.shape() != nullptr && layout.shape()->is_woven()) {}

  std::optional<Plan> plan;
  bool is_woven;
  std::string whole_board;  ///< As JSON, once it has been needed
};

/// What a seat, or a projector, may see. Someone who is trapped alone may still undo.
Sight sight_in(const Session& session, const GameRecord& record, std::optional<int> seat = {});

/// What one connection is told. In a hidden game that is what its player has discovered, or for a
/// projector what any person has, in coordinates that do not tell where the maze's edges are.
/// Any other watcher may be a player in a second window, and is told nothing of the maze.
class View {
 public:
  View() = default;
  View(std::optional<int> seat, bool may_project)
      : seat_(seat), is_projector_(may_project && !seat) {}

  /// Adds the maze and the players to a `state`. That comes first, and `step` tells what is new.
  std::string state(Json message, const Session& session, const GameRecord& record,
                    MazeCache& cache);
  /// Adds what is shown of a move to a `step`.
  std::string step(Json message, const Session& session, const Step& step, const MazeCache& cache);
  /// Whether the last state showed the whole maze.
  [[nodiscard]] bool is_whole() const { return shown_ == Shown::whole; }

 private:
  class Writer;

  enum class Shown : std::uint8_t { nothing, discoveries, whole };

  /// How much of one player's discoveries has been sent.
  struct Cursor {
    std::size_t places = 0;
    std::size_t jumps = 0;
  };

  std::optional<int> seat_;
  bool is_projector_ = false;
  // These are as they were when the state was sent. The lists are only for discoveries.
  Shown shown_ = Shown::nothing;
  std::vector<int> viewers_;
  std::vector<Cursor> cursors_;  // by viewer
  std::vector<bool> is_sent_;    // by place: several viewers often know the same one
};

}  // namespace maze::hosting
