#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "maze/plan.hpp"
#include "maze/sight.hpp"
#include "server/protocol/roster.hpp"

// Everything that is said about a maze is said here, by way of a `Sight`.
namespace maze::server {

struct SeatInfo {
  std::optional<std::string> name{};  ///< Nothing for a bot or an empty seat
  std::optional<Bot> bot{};
  bool connected = false;
};

/// What a state message holds beside the game itself.
struct Heading {
  const Roster& roster;
  std::string link;
  std::vector<SeatInfo> seats;
  Millis countdown;
  Millis clock;
  bool is_starting;
  std::optional<std::vector<Placing>> placings{};  ///< Where the score is kept
  bool has_stand_in = false;                       ///< For the host
  bool is_host = false;
  bool is_owner = false;  ///< The host who made the game, and not a stand-in
  bool waits_for_seat = false;
};

/// What all the views of one maze share.
struct Atlas {
  explicit Atlas(const Layout& layout)
      : plan(Plan::of(layout)), is_woven(layout.shape() != nullptr && layout.shape()->is_woven()) {}

  std::optional<Plan> plan;
  bool is_woven;
  std::string whole_board;  ///< As JSON, once it has been needed
};

/// What one connection is told. In a hidden game that is what its player has discovered, or for a
/// projector what any person has, in coordinates that do not tell where the maze's edges are.
/// Any other watcher may be a player in a second window, and is told nothing of the maze.
class View {
 public:
  View() = default;
  View(std::shared_ptr<Atlas> atlas, std::optional<int> seat, bool may_project)
      : atlas_(std::move(atlas)), seat_(seat), is_projector_(may_project && !seat) {}

  /// The whole picture. It comes first, and `step` then tells what is new.
  std::string state(const Session& session, const Heading& heading);
  std::string step(const Session& session, const Step& step, std::optional<std::int64_t> echo = {},
                   bool runs_on = false);
  /// Whether the last state showed the whole maze.
  [[nodiscard]] bool is_whole() const { return shown_ == Shown::whole; }

 private:
  class Teller;

  enum class Shown : std::uint8_t { nothing, discoveries, whole };

  /// How much of one player's discoveries has been sent.
  struct Cursor {
    std::size_t places = 0;
    std::size_t jumps = 0;
  };

  std::shared_ptr<Atlas> atlas_;
  std::optional<int> seat_;
  bool is_projector_ = false;
  // These are as they were when the state was sent. The lists are only for discoveries.
  Shown shown_ = Shown::nothing;
  std::vector<int> viewers_;
  std::vector<Cursor> cursors_;  // by viewer
  std::vector<bool> told_;       // by place: several viewers often know the same one
};

/// What a seat, or a projector, may see. Someone who is trapped alone may yet undo.
Sight sight_in(const Session& session, const Roster& roster, std::optional<int> seat = {});

/// `lobby`, `playing` or `over`.
std::string_view phase_of(const Session& session, int round);

std::string seats_message(const std::vector<SeatInfo>& seats);
std::string standings_message(const Heading& heading);

}  // namespace maze::server
