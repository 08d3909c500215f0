#include "game/history.hpp"

#include "core/text.hpp"
#include "game/wording.hpp"

namespace maze::detail {
namespace {

constexpr std::size_t largest_repeated_board = 2500;  // tiles

bool repeats_board(const Match& match) {
  return match.layout().place_count() <= largest_repeated_board;
}

}  // namespace

History::History(const std::filesystem::path& path, const Match& match, Warn warn)
    : warn_(std::move(warn)) {
  attempt([&] { file_ = GrowingFile::replace(path); });
  if (match.tiles() != nullptr && !repeats_board(match))
    write(board_text(match, Spacing::compact) + '\n');
}

std::string History::entry(const Match& match, int player, Direction direction) const {
  if (!file_) return {};
  return concat(
      match.tiles() != nullptr && repeats_board(match) ? board_text(match, Spacing::compact) : "",
      position_text(match, player), "\nmove #", match.player(player).moves + 1, ": ----------\n",
      direction_text(match.layout().game(), direction), "\n\n");
}

void History::write(std::string_view text) {
  attempt([&] {
    if (file_) file_->append(text);
  });
}

void History::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    if (!warn_) throw;
    file_.reset();
    Diagnostic warning = error.diagnostics().front();
    warning.severity = Severity::warning;
    warning.message += "; the game goes on without a history";
    warn_(warning);
  }
}

}  // namespace maze::detail
