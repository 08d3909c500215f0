#include "games/record/save.hpp"
#include "maze/files.hpp"
#include "maze/save.hpp"

namespace maze {

using namespace detail;

namespace {

void append_actions_to(GrowingFile opened, Session& session) {
  const auto file = std::make_shared<GrowingFile>(std::move(opened));
  session.save_with(file->path(),
                    [file](const Action& action) { file->append(save_line(action)); });
}

}  // namespace

void start_save(Session& session, const std::filesystem::path& path, Readers readers) {
  write_file(
      path, [&session](std::ostream& out) { write_save(out, session); }, IfExists::refuse, readers);
  append_actions_to(GrowingFile::extend(path), session);
}

Session resume_save(const std::filesystem::path& path, const Warn& warn) {
  std::ifstream in = open_for_reading(path);
  GrowingFile file = GrowingFile::extend(path);
  Report report(path.string());
  LineReader lines(in, report);
  Session session = read_save(lines, report);
  if (lines.is_transcoded())
    report.fail({}, "a save in UTF-16 or UTF-32 can be replayed, but not continued",
                "save it as UTF-8");
  for (const Diagnostic& note : report.take()) warn(note);
  if (lines.torn_bytes() > 0) file.drop_last(lines.torn_bytes());
  append_actions_to(std::move(file), session);
  return session;
}

}  // namespace maze
