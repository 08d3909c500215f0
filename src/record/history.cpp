#include "record/history.hpp"

#include "base/text.hpp"
#include "record/save.hpp"
#include "record/wording.hpp"
#include "maze/load.hpp"

namespace maze::detail {
namespace {

constexpr std::size_t largest_repeated_board = 2500;  // tiles

bool repeats_board(const Match& match) {
  return match.layout().place_count() <= largest_repeated_board;
}

}  // namespace

History::History(const std::filesystem::path& path, Warn warn) : warn_(std::move(warn)) {
  attempt([&] { file_ = GrowingFile::replace(path); });
}

void History::begin(const Match& match) {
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

std::string_view treasure_in(const std::filesystem::path& path) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return {};
  std::string start(save_magic.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start == save_magic) return "save";
  try {
    std::ifstream in = open_for_reading(path);
    read_document(in, "", {.need_ends = false});
    return "maze";
  } catch (const Error&) {
    return {};
  }
}

}  // namespace maze::detail
