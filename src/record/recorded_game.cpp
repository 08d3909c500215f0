#include "record/recorded_game.hpp"

#include "base/growing_file.hpp"
#include "game/conventions.hpp"
#include "record/history.hpp"
#include "record/save.hpp"

namespace maze::detail {

class SaveFile : public Observer {
 public:
  explicit SaveFile(GrowingFile opened) : file(std::move(opened)) {}

  // Before, so that what cannot be saved does not happen.
  void before(const Session& /*session*/, const Action& action) override {
    file.append(save_line(action));
  }

  GrowingFile file;
};

Session read_save(std::istream& in, const std::string& name, const Warn& warn) {
  Report report(name);
  LineReader lines(in, report);
  Session session = read_save(lines, report);
  for (const Diagnostic& note : report.take()) warn(note);
  return session;
}

RecordedGame::RecordedGame(Session session) : session_(std::move(session)) {}
RecordedGame::RecordedGame(RecordedGame&& other) noexcept = default;
RecordedGame& RecordedGame::operator=(RecordedGame&& other) noexcept = default;
RecordedGame::~RecordedGame() = default;

RecordedGame RecordedGame::resume(const std::filesystem::path& save, const Warn& warn) {
  std::ifstream in = open_for_reading(save);
  GrowingFile file = GrowingFile::extend(save);
  Report report(save.string());
  LineReader lines(in, report);
  RecordedGame game(read_save(lines, report));
  if (lines.is_transcoded())
    report.fail({}, "a save in UTF-16 or UTF-32 can be replayed, but not continued",
                "save it as UTF-8");
  for (const Diagnostic& note : report.take()) warn(note);
  if (lines.torn_bytes() > 0) file.drop_last(lines.torn_bytes());
  game.save_ = std::make_unique<SaveFile>(std::move(file));
  game.connect_files();
  return game;
}

void RecordedGame::connect_files() {
  std::vector<Observer*> files{save_.get(), history_.get()};
  std::erase(files, nullptr);
  session_.set_observers(std::move(files));
}

void RecordedGame::record(const Recording& recording, const Warn& warn) {
  std::unique_ptr<History> history;
  const bool is_usual = conventions_of(session_.match().layout()).keeps_history;
  if (recording.keep_history && (is_usual || !recording.history.empty())) {
    history = std::make_unique<History>(recording.history, warn);
    history->spare(session_.setup().maze_file, "maze");
    history->spare(recording.save, "save");
    history->spare(save_path(), "save");
    history->check();
  }
  // The history is checked first and begun last, so that a refusal of either file writes neither.
  const bool new_save = !recording.save.empty() && !same_file(recording.save, save_path());
  if (new_save) save_as(recording.save);
  try {
    if (history) history->begin(session_);
  } catch (const Error&) {
    std::error_code ignored;
    if (new_save) std::filesystem::remove(recording.save, ignored);
    throw;
  }
  history_ = std::move(history);
  connect_files();
}

void RecordedGame::save_as(const std::filesystem::path& path, Readers readers) {
  write_file(
      path, [this](std::ostream& out) { write_save(out, session_); }, IfExists::refuse, readers);
  save_ = std::make_unique<SaveFile>(GrowingFile::extend(path));
  connect_files();
}

std::filesystem::path RecordedGame::save_path() const {
  return save_ ? save_->file.path() : std::filesystem::path();
}

void RecordedGame::continue_with(Session next) {
  if (history_) history_->begin_next(next);
  session_ = std::move(next);
  save_.reset();
  connect_files();
}

void RecordedGame::abandon() {
  if (history_) history_->abandon(session_);
}

}  // namespace maze::detail
