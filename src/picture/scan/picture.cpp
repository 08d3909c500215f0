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
    return answer(PictureFile::of(picture), request, true, picture.name(), options.progress);
  });
}

Document read_picture(std::istream& in, const std::string& name, const LoadOptions& options) {
  const Picture picture(in, name, options.most_tiles, options.page);
  Document document = naming(name, [&] {
    const Request request{Choice(options.from), Choice(options.to), options.need_ends};
    PictureSolution found = answer(PictureFile::of(picture), request, false, name, {});
    if (!found.grid) {
      throw Error(
          concat("the maze in this ", PictureFile::of(picture).kind().title, " has no square grid"),
          "such a picture can be solved, but not checked, converted or played");
    }
    return Document{*found.grid, Format::png, Origin::stream, name, std::move(found.notes)};
  });
  document.picture_format = picture.format();
  return document;
}

}  // namespace maze
