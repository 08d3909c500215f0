#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/fields.hpp"
#include "formats/readers.hpp"

namespace maze::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view readable =
    "the formats that can be read are tiles, rooms, blocks, lines, movingai and png";

struct Foreign {
  std::string_view begins;
  std::string_view what;
  std::string_view mend{};
  std::array<std::string_view, 2> options{};
};

constexpr std::string_view to_png = "save it as a PNG";
constexpr std::string_view to_csv = "save it as CSV or plain text";

constexpr std::array binary_files{
    Foreign{"\xFF\xD8\xFF", "a JPEG picture", to_png},
    Foreign{"GIF8", "a GIF picture", to_png},
    Foreign{"RIFF", "a WebP picture or another media file", to_png},
    Foreign{"II*\0"sv, "a TIFF picture", to_png},
    Foreign{"MM\0*"sv, "a TIFF picture", to_png},
    Foreign{"%PDF", "a PDF document", "save the page as a PNG"},
    Foreign{"PK\3\4", "a ZIP archive, or a spreadsheet or document", to_csv},
    Foreign{"\xD0\xCF\x11\xE0", "an Office document", to_csv},
    Foreign{"\x1F\x8B", "a gzip archive", "unpack it first"},
    Foreign{"\177ELF", "a program"},
};

constexpr std::array text_files{
    Foreign{"maze-save", "a saved game", "it can be continued or watched", {"resume", "replay"}},
    Foreign{"version 1",
            "a Moving AI scenario",
            "its .map is the maze, and this file has the pairs",
            {"pairs"}},
    Foreign{"{\\rtf", "rich text", "save it as plain text"},
    Foreign{"<svg", "an SVG picture", to_png},
    Foreign{"<?xml", "XML, perhaps an SVG picture"},
    Foreign{"<!", "a web page"},
    Foreign{"<html", "a web page"},
    Foreign{"{\"", "JSON"},
    Foreign{"{\n", "JSON"},
    Foreign{"[[", "JSON"},
    Foreign{"digraph ", "a Graphviz graph"},
    Foreign{"┌", "a drawing in box characters"},
    Foreign{"╔", "a drawing in box characters"},
};

[[noreturn]] void refuse(Report& report, const Foreign& file) {
  Hint hint(std::string(file.mend), {file.options.begin(), file.options.end()});
  std::erase(hint.options, "");
  if (hint.options.empty()) hint.text += concat(file.mend.empty() ? "" : "; ", readable);
  report.fail({}, concat("this seems to be ", file.what), std::move(hint));
}

void refuse_foreign(const LineReader& lines, Report& report) {
  for (const Foreign& file : binary_files) {
    if (lines.signature().starts_with(file.begins)) refuse(report, file);
  }
  for (const Foreign& file : text_files) {
    if (trimmed(lines.window()).starts_with(file.begins)) refuse(report, file);
  }
  const std::string_view head = lines.window().substr(0, 1024);
  if (std::count(head.begin(), head.end(), '\0') < 2) return;
  refuse(report, head.starts_with("BM") ? Foreign{"", "a BMP picture", to_png}
                                        : Foreign{"", "binary data"});
}

/// How well a line fits a format.
enum Fit : std::uint8_t { no = 0, roughly = 1, exactly = 3, unmistakably = 9 };

/// The fit of a line's fields to some letters, of which at least one of `needed` must occur.
Fit fit(const Fields& fields, std::u32string_view letters, std::u32string_view needed) {
  std::size_t all = 0;
  std::size_t known = 0;
  bool has_needed = false;
  for (const std::string_view field : fields.items) {
    for (std::size_t at = 0; at < field.size(); ++all) {
      const auto [code, bytes] = decode(field, at);
      known += letters.find(code) != std::u32string_view::npos ? 1U : 0U;
      has_needed = has_needed || needed.find(code) != std::u32string_view::npos;
      at += bytes;
    }
  }
  if (!has_needed || 3 * known < 2 * all) return no;
  return known == all ? exactly : roughly;
}

/// The evidence for each format in the first lines.
class Votes {
 public:
  void add(std::string_view line) {
    const Fields fields(first_characters(line, 4096));
    if (fit(fields, U"SEse", U"SEse") == exactly) {  // these letters mean the same in most formats
      has_marks_ = true;
      return;
    }
    const Fit tiles = fit(fields, U"SXWEsxwe", U"SXWEsxwe");
    const Fit blocks = fit(fields, U"#█.SABEGFsabegf", U"#█.");
    const Fit lines = fit(fields, U"+o-|SGE", U"-|");
    const auto& items = fields.items;
    const bool starred = std::find(items.begin(), items.end(), "*") != items.end() &&
                         items[0].find_first_not_of('*') != std::string_view::npos;
    const bool wordy = std::any_of(items.begin(), items.end(),
                                   [](std::string_view item) { return item.size() > 1; });
    const bool other = tiles != exactly && blocks != exactly && lines != exactly;
    Fit rooms = no;
    if (starred && items.size() > 2 && items.size() < 9) {
      rooms = unmistakably;
    } else if (other && ((wordy && (items.size() == 5 || items.size() == 6)) ||
                         (lone_lines_ == 2 && items.size() == 1))) {
      rooms = roughly;
    }
    // A room file's header is a number and two more lines of one field.
    const bool header =
        items.size() == 1 && (lone_lines_ > 0 || parse_number<std::uint64_t>(items[0]));
    lone_lines_ = header ? lone_lines_ + 1 : 0;
    numbers_ += fit(fields, U"0123456789", U"01") == exactly ? 1 : 0;
    ++lines_;
    score(Format::tiles) += tiles;
    score(Format::rooms) += rooms;
    score(Format::blocks) += blocks;
    score(Format::lines) += lines;
  }

  Format verdict(Report& report) {
    std::array ranked{Format::tiles, Format::rooms, Format::blocks, Format::lines};
    std::stable_sort(ranked.begin(), ranked.end(),
                     [this](Format a, Format b) { return score(a) > score(b); });
    const int best = score(ranked[0]);
    if (numbers_ == lines_ && lines_ > 1 && best < exactly * lines_ / 2) {
      refuse(report, {"", "a grid of numbers",
                      "write W for walls, X for paths, S for the start and E for the end"});
    }
    if (best == 0 && !has_marks_)
      report.fail({}, "this seems to be text, but no maze", std::string(readable));
    if (2 * score(ranked[1]) > best) {
      report.note(
          {}, concat("read as ", name_of(ranked[0]), ", but parts look like ", name_of(ranked[1])),
          {"name the format", {"format"}});
    } else if (best < lines_) {
      report.note({}, concat("read as ", name_of(ranked[0]), ", but little of it looks like that"),
                  {"name the format", {"format"}});
    }
    return ranked[0];
  }

 private:
  int& score(Format format) { return scores_[static_cast<std::size_t>(format)]; }

  std::array<int, formats.size()> scores_{};
  int lines_ = 0;
  int numbers_ = 0;
  int lone_lines_ = 0;
  bool has_marks_ = false;
};

/// Nothing but `S`, `E` and runs of spaces: as tiles the spaces separate, and as blocks they count.
bool could_be_wall_less_blocks(const std::vector<Line>& head) {
  const auto bare = [](const Line& line) {
    return line.text.find_first_not_of("SEse ") == std::string_view::npos;
  };
  const auto gappy = [](const Line& line) {
    return trimmed(line.text).find("  ") != std::string_view::npos;
  };
  return std::all_of(head.begin(), head.end(), bare) &&
         std::any_of(head.begin(), head.end(), gappy);
}

}  // namespace

Format detect_format(LineReader& lines, Report& report) {
  refuse_foreign(lines, report);
  lines.look_ahead(3);
  std::vector<Line> head = lines.peek(40);
  if (head.empty() && has_fields(lines.window())) head.push_back({trimmed(lines.window())});
  if (head.empty()) report.fail({}, "the file is empty");

  Votes votes;
  std::size_t weighed = 0;
  for (const Line& line : head) {
    if (folded(trimmed(line.text).substr(0, 11)).starts_with("type octile"))
      return Format::movingai;
    if (weighed < 16'000) votes.add(line.text);
    weighed += std::min<std::size_t>(line.text.size(), 4096);
  }
  if (could_be_wall_less_blocks(head)) {
    report.note({}, "read as tiles, where spaces only separate; as blocks they would be paths",
                {"name the format", {"format"}});
  }
  return votes.verdict(report);
}

}  // namespace maze::detail
