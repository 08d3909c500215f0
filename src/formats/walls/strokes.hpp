#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "formats/walls/drawn_marks.hpp"

namespace maze::detail {

/// A line of a drawing with one byte a column, in `+`, `-` and `|`, with `S` and `G` for marks.
struct FlatLine {
  Line line;
  std::string flat;        ///< Without blanks at its end
  bool is_beside = false;  ///< It has only marks, and stands right above or below the drawing
};

/// Whether a flat line is made of posts and the walls between them, rather than of cells.
bool is_post_row(std::string_view flat);

/// Whether the first lines of a file are a drawing of thin walls.
bool resembles_drawing(const std::vector<Line>& head);

/// Gives a drawing in any style as rows of posts and rows of cells that take turns.
class Strokes {
 public:
  enum class Style : std::uint8_t {
    posts,       ///< `+--+`, which needs no redrawing
    ruled,       ///< Box characters, or `-` and `|` with other posts or none
    underscores  ///< `|_ _|`, where a line is a row of cells and the walls below them
  };

  explicit Strokes(const ReadContext& in);

  [[nodiscard]] Style style() const { return style_; }
  [[nodiscard]] const DrawnMarks& marks() const { return marks_; }
  /// The next line. Text above and below the drawing is only flattened.
  std::optional<FlatLine> next();
  /// A line that is not yet read, flattened.
  [[nodiscard]] std::string flattened(std::string_view line) const;

 private:
  /// One column of a line.
  struct Stroke {
    char plain;
    unsigned arms = 0;  // as `wall_bit`s
  };
  using Row = std::vector<Stroke>;

  friend bool resembles_drawing(const std::vector<Line>& head);
  Strokes(const std::vector<Line>& head, DrawnMarks marks);
  static DrawnMarks marks_ahead(const ReadContext& in);

  [[nodiscard]] Row strokes_of(std::string_view line) const;
  void measure(const std::vector<Line>& drawing);
  [[nodiscard]] bool is_beside(const Line& line, std::string_view flat) const;
  [[nodiscard]] bool is_post(std::size_t column) const;
  [[nodiscard]] std::string with_posts(std::string flat) const;
  void redraw_ruled(const Line& line);
  void redraw_underscores(const Line& line);
  void give(const Line& line, std::string flat);

  const ReadContext* in_ = nullptr;
  DrawnMarks marks_;
  Style style_ = Style::posts;
  char post_ = '+';
  std::size_t top_line_ = 0;
  std::size_t left_ = 0;  // the columns of the outermost posts
  std::size_t right_ = 0;
  std::size_t pitch_ = 0;       // from post to post, in columns
  std::size_t line_pitch_ = 0;  // and in lines
  Row above_;
  std::size_t last_drawn_line_ = 0;
  bool ended_ = false;
  std::deque<FlatLine> ready_;
};

}  // namespace maze::detail
