#include "pictures/tools.hpp"

#include <dlfcn.h>

#include <filesystem>

#include "maze/painter.hpp"
#include "parts/parts.hpp"

namespace maze::pictures {
namespace {

/// The module lies beside the program where it is built, and in the library folder once installed.
std::filesystem::path module_path() {
  const std::filesystem::path folder =
      std::filesystem::read_symlink("/proc/self/exe").parent_path();
  const std::filesystem::path beside = folder / MAZE_MODULE_NAME;
  return exists(beside) ? beside
                        : (folder / MAZE_MODULE_FOLDER / MAZE_MODULE_NAME).lexically_normal();
}

const PictureTools& loaded() {
  static const PictureTools* const all = [] {
    if (!parts::pictures.is_built) throw parts::Missing(parts::pictures);
    void* const module = ::dlopen(module_path().c_str(), RTLD_LAZY);
    void* const entry = module != nullptr ? ::dlsym(module, "maze_picture_tools") : nullptr;
    if (entry == nullptr) throw parts::Missing(concat("pictures need a module: ", ::dlerror()));
    const auto* found = reinterpret_cast<const PictureTools* (*)(const char*)>(entry)(MAZE_VERSION);
    if (found == nullptr) throw parts::Missing(MAZE_MODULE_NAME " is of another version of maze");
    return found;
  }();
  return *all;
}

class LoadingPainter : public Painter {
 public:
  [[nodiscard]] TextMetrics measure(const std::string& text,
                                    const graphics::Font& font) const override {
    return loaded().painter->measure(text, font);
  }
  void write_png(std::ostream& out, const graphics::Drawing& drawing) const override {
    loaded().painter->write_png(out, drawing);
  }
  void write_indexed_png(std::ostream& out, const IndexedImage& image,
                         const std::string& grid_text) const override {
    loaded().painter->write_indexed_png(out, image, grid_text);
  }
  void write_pdf(std::ostream& out, const Pages& pages) const override {
    loaded().painter->write_pdf(out, pages);
  }
};

}  // namespace

PictureTools tools() {
  static const LoadingPainter painter;
  return {.painter = &painter,
          .read = [](auto&... given) { return loaded().read(given...); },
          .open = [](auto&... given) { return loaded().open(given...); },
          .text_mask = [](auto&... given) { return loaded().text_mask(given...); }};
}

}  // namespace maze::pictures
