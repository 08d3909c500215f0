#include "maze/maze_game.hpp"

#include "line/dialogue.hpp"

namespace maze {

using namespace detail;

// The public header names only this, so that it need not mention the private class.
class MazeGame::Dialogue : public LineDialogue {
 public:
  using LineDialogue::LineDialogue;
};

MazeGame::MazeGame(std::unique_ptr<Dialogue> dialogue) : dialogue_(std::move(dialogue)) {}

MazeGame::MazeGame(const std::string& file_name, Streams streams) {
  const Document document = load_document(file_name);
  for (const Diagnostic& note : document.notes) warn_on(streams.err)(note);
  *this = MazeGame(document, default_options(document), {}, streams);
}

MazeGame::MazeGame(const Document& document, const PlayOptions& options, const Recording& recording,
                   Streams streams)
    : MazeGame(std::make_unique<Dialogue>(RecordedGame(Session(Setup::of(document, options))),
                                          recording, streams)) {}

MazeGame MazeGame::resume(const std::filesystem::path& save, const Recording& recording,
                          Streams streams) {
  return MazeGame(std::make_unique<Dialogue>(RecordedGame::resume(save, warn_on(streams.err)),
                                             recording, streams));
}

MazeGame::MazeGame(MazeGame&& other) noexcept = default;
MazeGame& MazeGame::operator=(MazeGame&& other) noexcept = default;
MazeGame::~MazeGame() = default;

void MazeGame::start_game() {
  dialogue_->open();
  update_loop();
}

void MazeGame::update_loop() { dialogue_->run(); }

void MazeGame::print_maze() const { dialogue_->print_board(); }

const Match& MazeGame::match() const { return dialogue_->match(); }

}  // namespace maze
