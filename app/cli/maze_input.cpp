#include "cli/maze_input.hpp"

#include "base/confinement.hpp"
#include "cli/claims.hpp"
#include "cli/console.hpp"
#include "cli/remote.hpp"
#include "maze/scan.hpp"

namespace maze::cli {
namespace {

void claim_maze(const std::string& maze) {
  if (maze == "-" || detail::is_file(maze)) claim_input(maze, "the maze");
}

}  // namespace

std::vector<Option> MazeInput::with_options(std::vector<Option> own) {
  own.push_back(text("--from", "PLACE", "Start here instead", options_.from));
  own.push_back(text("--to", "PLACE", "Make this the goal instead", options_.to));
  own.push_back(choice("--format", "FORMAT", "Read the maze as", options_.format, formats));
  own.push_back(text("--wall", "SYMBOLS",
                     "In a grid of symbols, these are walls and all else is open",
                     options_.legend.wall));
  own.push_back(text("--start", "SYMBOLS", "These mark the starts", options_.legend.start));
  own.push_back(text("--goal", "SYMBOLS", "These mark the goals", options_.legend.goal));
  return own;
}

LoadOptions MazeInput::options() const {
  LoadOptions all = options_;
  all.picture_reader = read_picture;
  all.progress = progress_bar();
  if (remote) all.most_tiles = remote->most_tiles;
  return all;
}

Document MazeInput::open(const std::string& maze, Need need,
                         std::vector<std::string> open_symbols) const {
  claim_maze(maze);
  Document document = [&] {
    LoadOptions all = options();
    all.need_ends = need == Need::ends;
    all.symbols = !open_symbols.empty();
    all.open_symbols = std::move(open_symbols);
    return load_document(maze, all);
  }();
  tell(document.notes);
  return document;
}

std::variant<Document, Picture> MazeInput::open_maze_or_picture(const std::string& maze) const {
  claim_maze(maze);
  auto input = load_document_or_picture(maze, options());
  if (const auto* document = std::get_if<Document>(&input)) tell(document->notes);
  return input;
}

}  // namespace maze::cli
