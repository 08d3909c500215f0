#pragma once

#include <iosfwd>
#include <memory>

#include "draw/drawing.hpp"
#include "maze/diagnostic.hpp"

namespace maze::detail {

/// Paints drawings with Cairo, and sets their text with Pango. Nothing else knows of either.
class Painter {
 public:
  /// These two begin as white paper.
  static Painter svg(std::ostream& out, Point extent, const std::string& language = "en");
  static Painter bitmap(Size size);
  /// `language` is a code such as `zh`, by which fonts are chosen.
  static Painter pdf(std::ostream& out, Point extent, const std::string& title,
                     const std::string& language = "en");

  void paint(const Drawing& drawing);
  /// The width and the height that a text would take.
  [[nodiscard]] Point measure(const Text& text);

  /// Lists the present page of a PDF among its bookmarks.
  void bookmark(const std::string& name);
  void next_page();
  /// Completes the output, and warns of characters that no font has. Throws if anything failed.
  void finish(const Warn& warn);
  /// A row of a finished bitmap, as 0x00RRGGBB in the low bytes.
  [[nodiscard]] std::span<const std::uint32_t> row(int y) const;

 private:
  struct State;
  explicit Painter(std::shared_ptr<State> state);

  std::shared_ptr<State> state_;
};

}  // namespace maze::detail
