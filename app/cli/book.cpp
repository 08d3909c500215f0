#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "base/file.hpp"
#include "cli/claims.hpp"
#include "cli/console.hpp"
#include "cli/mask.hpp"
#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"
#include "cli/seed.hpp"
#include "generate/kind.hpp"
#include "maze/difficulty.hpp"
#include "maze/generate.hpp"
#include "maze/image.hpp"

namespace maze::cli {
namespace {

constexpr int worksheet_level = 2;

struct BookSettings {
  MazeInput input;
  BookOptions options;
  std::optional<int> count;
  std::optional<int> per_page;
  std::optional<int> page;
  std::optional<std::pair<int, int>> levels;
  std::string shapes = "square";
  std::optional<std::uint64_t> seed;
  std::string output;
  std::string answers;
};

/// The pieces between separators, without the blanks around them.
std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
    end = text.find(separator, begin);
    pieces.emplace_back(detail::trimmed(text.substr(begin, end - begin)));
  }
  return pieces;
}

Option levels_option(std::optional<std::pair<int, int>>& chosen) {
  return {"--levels", "A-B",
          "The levels of the new mazes, within 1-5; by default all that fit the page, or 2 for "
          "--worksheet",
          [&chosen](const std::string& given) {
            std::pair<int, int>& levels = chosen.emplace();
            const std::size_t dash = given.find('-');
            levels.first = number_between(given.substr(0, dash), easiest_level, hardest_level);
            levels.second =
                dash == std::string::npos
                    ? levels.first
                    : number_between(given.substr(dash + 1), easiest_level, hardest_level);
            if (levels.second < levels.first)
              throw Error("the easier level comes first", "write it like 2-4");
          }};
}

Option per_page_option(std::optional<int>& per_page) {
  const std::vector<std::string> choices{"1", "2", "4", "6"};
  const auto take = [&per_page, choices](const std::string& given) {
    if (std::find(choices.begin(), choices.end(), given) == choices.end())
      throw Error(detail::quote(given) + " is not 1, 2, 4 or 6");
    per_page = std::stoi(given);
  };
  return {"--per-page", "N",
          "Mazes on a page: 1, 2, 4 or 6; by default 2, or 1 for --kdp and --worksheet", take,
          choices};
}

Option trim_option(std::optional<PageSize>& trim) {
  const auto take = [&trim](const std::string& given) {
    constexpr std::array<std::pair<std::string_view, double>, 3> units{
        {{"in", 72}, {"mm", 72 / 25.4}, {"cm", 72 / 2.54}}};
    std::vector<std::string> sides = split(detail::folded(given), 'x');
    const auto take_unit = [&units](std::string& side, double otherwise) {
      for (const auto& [unit, points] : units) {
        if (!side.ends_with(unit)) continue;
        side.resize(side.size() - unit.size());
        return points;
      }
      return otherwise;
    };
    const double height_unit = take_unit(sides.back(), 72);
    const double width_unit = take_unit(sides.front(), height_unit);
    const auto width = detail::parse_number<double>(detail::trimmed(sides.front()));
    const auto height = detail::parse_number<double>(detail::trimmed(sides.back()));
    if (sides.size() != 2 || !width || !height)
      throw Error(detail::quote(given) + " is not the size of a page",
                  "write it like 6x9, in inches, or 148x210mm");
    trim = {width_unit * *width, height_unit * *height};
  };
  return {"--trim", "WxH", "The size of a page, such as 6x9, in inches, or 148x210mm", take};
}

/// Reads a list of shapes such as `square,hex+heart,weave`.
std::vector<GenerateOptions> kinds_of(const BookSettings& settings) {
  std::vector<GenerateOptions> kinds;
  for (const std::string& item : split(settings.shapes, ',')) {
    GenerateOptions& kind = kinds.emplace_back();
    const std::vector<std::string> parts = split(item, '+');
    const auto is_tiling = [](const std::string& part) {
      return std::ranges::count(tilings(), part) > 0;
    };
    const auto tiled = std::ranges::count_if(parts, is_tiling);
    if (tiled > 1 || std::ssize(parts) - tiled - std::ranges::count(parts, "weave") > 1)
      throw Error(detail::quote(item) + " is more than one shape and one mask",
                  "put commas between those that take turns");
    for (const std::string& part : parts) {
      if (detail::take_shape_name(part, kind)) continue;
      if (!is_mask(part))
        throw Error(
            detail::quote(part) + " is not a shape",
            fmt::format("choose from {}, weave, {}", fmt::join(tilings(), ", "), mask_choices()));
      use_mask(part, kind);
    }
  }
  return kinds;
}

PuzzleOptions puzzles_wanted(const BookSettings& settings, bool has_own) {
  PuzzleOptions wanted{.kinds = kinds_of(settings), .seed = seed_or_random(settings.seed)};
  wanted.count = settings.count.value_or(has_own ? 0 : wanted.count);
  if (settings.levels) {
    std::tie(wanted.easiest, wanted.hardest) = *settings.levels;
  } else if (settings.options.worksheet) {
    wanted.easiest = wanted.hardest = worksheet_level;
  }
  wanted.fit_page = !settings.levels;
  if (wanted.count == 0 && (settings.levels || settings.shapes != BookSettings().shapes))
    note("levels and shapes are for new mazes, and without a count there are none");
  return wanted;
}

/// Has `write` fill the book's file, and that of its answers if they have one. Neither appears
/// until both are written, and the answers never without the book.
void write_files(const std::string& path, const std::string& answers,
                 const std::function<void(std::ostream&, std::ostream*)>& write) {
  if (answers.empty()) return write_output(path, [&](std::ostream& out) { write(out, nullptr); });
  write_output(answers, [&](std::ostream& answers_out) {
    write_output(path, [&](std::ostream& out) {
      write(out, &answers_out);
      out.flush();
      answers_out.flush();
    });
  });
}

void require_pdf_name(const std::string& path) {
  const std::string ending = extension_of(path);
  if (!ending.empty() && ending != "pdf")
    throw Error(
        detail::concat("a book is a PDF, and ", detail::quote(path), " names something else"),
        "end the name in .pdf, or draw one page as SVG", {"page"});
  require_binary_safe(path, "a PDF");
}

Answer run(const BookSettings& settings, const Arguments& mazes) {
  const std::string path = settings.output.empty() ? "mazes.pdf" : settings.output;
  if (settings.page && (!settings.answers.empty() || (path != "-" && extension_of(path) != "svg")))
    throw Error("--page makes one picture, in SVG", "name a .svg file with -o, and no other");
  if (settings.output.empty() && detail::name_is_taken(path))
    throw Error("mazes.pdf exists already", "name the book's file with -o");

  std::vector<Puzzle> puzzles;
  for (const std::string& maze : mazes) {
    const Document document = settings.input.open(maze);
    puzzles.push_back({document.layout, std::filesystem::path(document.name).filename()});
  }
  claim_output(path);
  if (!settings.page) require_pdf_name(path);
  if (!settings.answers.empty()) require_pdf_name(settings.answers);
  const PuzzleOptions wanted = puzzles_wanted(settings, !mazes.empty());
  BookOptions options = settings.options;
  options.per_page =
      settings.per_page.value_or(options.kdp || options.worksheet ? 1 : options.per_page);
  std::vector<Diagnostic> warnings;
  options.warn = [&warnings](const Diagnostic& warning) { warnings.push_back(warning); };
  options.progress = progress_bar();
  int pages = 0;
  write_files(path, settings.answers, [&](std::ostream& out, std::ostream* answers) {
    options.answers = answers;
    if (wanted.count > 0)
      std::ranges::move(make_puzzles(wanted, options), std::back_inserter(puzzles));
    if (!settings.page) return write_book(out, puzzles, options);
    pages = draw_book_page(out, puzzles, *settings.page, options);
  });
  options.progress = {};
  tell(warnings);
  if (std::ranges::any_of(puzzles, [](const Puzzle& puzzle) { return puzzle.label.empty(); }))
    note("a maze whose mask is a picture or a text has no ID");
  const std::string count = detail::counted(puzzles.size(), "maze");
  if (settings.page) note(fmt::format("this is page {} of {}", *settings.page, pages));
  if (path != "-" && !settings.page)
    note(settings.answers.empty()
             ? fmt::format("wrote {}, with answers, to {}", count, path)
             : fmt::format("wrote {} to {}, and the answers to {}", count, path, settings.answers));
  return yes;
}

}  // namespace

Command book_command() {
  const auto settings = std::make_shared<BookSettings>();
  BookOptions& options = settings->options;
  return {
      "book",
      "Make a printable PDF of mazes in rising difficulty, with answers",
      {"[MAZE...]", 0, any_number},
      settings->input.with_options({
          number("--count", "How many new mazes to make; 30 if none of your own are named",
                 settings->count, 1, 10'000),
          levels_option(settings->levels),
          text("--shapes", "LIST",
               "The shapes and masks that take turns, such as square,round,weave,heart,hex+star",
               settings->shapes),
          per_page_option(settings->per_page),
          choice("--paper", "PAPER", "Print on", options.paper,
                 std::array{Paper::a4, Paper::letter}),
          trim_option(options.trim),
          flag("--kdp", "Keep to Amazon KDP's rules for the interior of a paperback", options.kdp),
          flag("--worksheet", "Have no cover, and lines for a name and a date on each page",
               options.worksheet),
          text("--title", "TEXT", "The book's title", options.title),
          word("--language", "CODE", "The language of its words", options.language,
               book_languages()),
          flag("--black", "Use black ink alone", options.black),
          flag("--no-ids", "Leave out each maze's ID or name", options.labels, false),
          flag("--openings", "Cut an entrance and an exit in the outer wall; the default",
               options.openings),
          flag("--no-openings", "Keep the outer wall closed, with a dot and a star inside",
               options.openings, false),
          seed_option("Make the same mazes again", settings->seed),
          number("--page", "Draw only this page, as SVG, to see how the book will look",
                 settings->page, 1, 100'000),
          text("--answers", "FILE", "Write the answers to a PDF of their own", settings->answers),
          text("--output", "FILE", "Write here, not to mazes.pdf", settings->output),
      }),
      {{"maze book -o mazes.pdf", "Thirty graded mazes with answer keys"},
       {"maze book --count 12 --levels 1-2 --per-page 4 --title 'Rainy Day'", "For small children"},
       {"maze book --worksheet --count 2 --levels 2 --answers key.pdf -o sheet.pdf",
        "Worksheets, and a key for the teacher"},
       {"maze book --kdp --trim 6x9 --levels 1-3 --shapes hex,round,heart -o book.pdf",
        "A paperback"},
       {"maze book race runner --paper letter -o mine.pdf", "A book of your own mazes"}},
      [settings](const Arguments& mazes) { return run(*settings, mazes); }};
}

}  // namespace maze::cli
