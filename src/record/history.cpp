#include "record/history.hpp"

#include "base/file.hpp"
#include "base/text.hpp"
#include "record/history_text.hpp"
#include "record/wording.hpp"

namespace maze::detail {
namespace {

enum class Content : std::uint8_t { nothing, history, foreign };

Content content_of(const std::filesystem::path& path) {
  std::error_code error;
  if (is_stream(path) || std::filesystem::file_size(path, error) == 0 || error)
    return Content::nothing;
  try {
    std::ifstream in = open_for_reading(path);
    Report report(path.string());
    LineReader lines(in, report);
    read_history(lines, report, [](const HistoryEntry&) {});
    return Content::history;
  } catch (const Error&) {
    return Content::foreign;
  }
}

}  // namespace

History::History(const std::filesystem::path& named, Warn warn)
    : path_(named.empty() ? "output.txt" : named),
      is_named_(!named.empty()),
      warn_(std::move(warn)) {}

void History::attempt(const std::function<void()>& action) {
  try {
    if (!has_failed_) action();
  } catch (const Error& error) {
    if (is_named_) throw;
    has_failed_ = true;
    file_.reset();
    Diagnostic warning = error.cause();
    warning.severity = Severity::warning;
    warning.message += "; the game goes on without a history";
    warn_(warning);
  }
}

void History::refuse_to_replace(std::string_view what) const {
  throw Error({Diagnostic{.file = path_,
                          .message = concat("the history would replace ", what),
                          .hint = "name another file",
                          .options = {"history"}}});
}

void History::spare(const std::filesystem::path& other, std::string_view what) {
  if (same_file(path_, other)) attempt([&] { refuse_to_replace(concat("the ", what)); });
}

void History::check() {
  attempt([this] {
    if (is_named_ && content_of(path_) == Content::foreign)
      refuse_to_replace("this file, which is not an earlier history");
    require_writable(path_);
  });
}

void History::begin(const Session& session) {
  const Match& match = session.match();
  const bool has_story = !match.steps().empty() || match.over();
  // A game that is over will have no first move to wait for.
  if (is_stream(path_) || (has_story && content_of(path_) == Content::nothing) ||
      (is_named_ && match.over()))
    open(session);
}

/// Takes the file, and tells the story so far.
void History::open(const Session& session) {
  check();  // again, as much can happen while a player thinks
  attempt([this] {
    if (!is_named_ && content_of(path_) == Content::foreign) {
      const std::filesystem::path aside = move_aside(path_);
      warn_(
          {.severity = Severity::note,
           .file = path_,
           .message = concat("this was not a history, so it has been moved to ", aside.string())});
    }
    file_ = GrowingFile::replace(path_);
  });
  if (!file_) return;
  Session retelling(session.setup());
  write(history_opening(retelling.match()));
  retelling.set_observers({this});
  for (const Action& action : session.actions()) retelling.apply(action);
}

void History::begin_next(const Session& session) { write('\n' + history_opening(session.match())); }

void History::abandon(const Session& session) {
  if (!session.match().over()) write(result_text(session.match()) + '\n');
}

void History::before(const Session& session, const Action& action) {
  if (file_) entry_ = history_entry(session.match(), action);
  was_over_ = session.match().over();
}

void History::after(const Session& session, const Action& action) {
  const Match& match = session.match();
  if (file_) return write(entry_ + (match.over() && !was_over_ ? result_text(match) + '\n' : ""));
  if (action.kind != Action::Kind::hint && action.kind != Action::Kind::hand_over) open(session);
}

void History::write(std::string_view text) {
  if (file_) attempt([&] { file_->append(text); });
}

}  // namespace maze::detail
