// The entry points of <maze/scan.hpp> that read a maze.
#include "maze/scan.hpp"
#include "maze/text.hpp"
#include "picture/scan/answer.hpp"
#include "picture/scan/naming.hpp"

namespace maze {

using namespace detail;
using namespace detail::scan;

Picture::Picture(std::istream& in, std::string name, std::size_t most_pixels,
                 std::optional<int> page)
    : name_(std::move(name)), file_(naming(name_, [&] {
        return std::make_shared<const PictureFile>(in, most_pixels, page);
      })) {}

std::string_view Picture::format() const { return file_->kind().name; }

PictureSolution solve_picture(const Picture& picture, const LoadOptions& options) {
  return naming(picture.name(), [&] {
    const Request request{Choice(options.from), Choice(options.to), true};
    Report report(picture.name());
    PictureSolution solution = answer(read_maze(PictureFile::of(picture), request.from, request.to),
                                      request, report, options.progress);
    solution.notes = report.take();
    return solution;
  });
}

Document read_picture(std::istream& in, const std::string& name, const LoadOptions& options) {
  const Picture picture(in, name, options.most_tiles, options.page);
  Document document = naming(name, [&] {
    const Request request{Choice(options.from), Choice(options.to), options.need_ends};
    const PictureReading reading = read_maze(PictureFile::of(picture), request.from, request.to);
    Report report(name);
    const auto map = settled_tiles(reading, request, report);
    if (!map) {
      throw Error(
          concat("the maze in this ", PictureFile::of(picture).kind().title, " has no square grid"),
          "such a picture can be solved, but not checked, converted or played");
    }
    return Document{map->grid, Format::png, Origin::stream, name, report.take()};
  });
  document.picture_format = picture.format();
  return document;
}

}  // namespace maze
