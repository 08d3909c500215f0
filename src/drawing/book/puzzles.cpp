// Chooses a book's new mazes, so that both size and difficulty rise from each to the next.
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "check/interest.hpp"
#include "check/levels.hpp"
#include "drawing/book/contents.hpp"
#include "generate/shaped.hpp"
#include "maze/difficulty.hpp"
#include "maze/text.hpp"

namespace maze {

using namespace detail;

namespace {

/// A maze with fewer turns or choices than this is solved at a glance.
constexpr Interest min_interest{.turns = 6, .side_branches = 2};

/// The cells and the difficulty at the start of each level, and at the end of the last.
constexpr std::array cells_at_level{36.0, 56.0, 135.0, 370.0, 1000.0, 1900.0};
constexpr std::array difficulty_at_level{
    44.0, level_floors[1], level_floors[2], level_floors[3], level_floors[4], 2900.0};

/// What one maze of the book should be like.
struct LevelTarget {
  int level;
  double cells;
  double difficulty;
  double tolerance;  ///< Of the logarithm of the difficulty: half the step to the next maze
};

/// Each level has an equal share of the book, and within it both figures grow by equal factors.
/// If all are to be alike, they aim at the middle of their level.
LevelTarget target_for(int index, const PuzzleOptions& options, bool all_alike) {
  const int levels = options.hardest - options.easiest + 1;
  const auto level_at = [&](int i) {
    return i > 0 && i + 1 == options.count ? options.hardest
                                           : options.easiest + i * levels / options.count;
  };
  const int level = level_at(index);
  int first = index;
  int last = index;
  while (first > 0 && level_at(first - 1) == level) --first;
  while (last + 1 < options.count && level_at(last + 1) == level) ++last;
  const double share = all_alike ? 0.5 : (index - first + 0.5) / (last - first + 1);
  const auto from = static_cast<std::size_t>(level - 1);
  const auto between = [share, from](const auto& figures) {
    return figures[from] * std::pow(figures[from + 1] / figures[from], share);
  };
  const double span = std::log(difficulty_at_level[from + 1] / difficulty_at_level[from]);
  return {level, between(cells_at_level), between(difficulty_at_level),
          span / (all_alike ? 6 : last - first + 1) / 2};
}

void note_levels(const BookOptions& book, std::string message, std::string hint,
                 std::vector<std::string> options) {
  if (!book.warn) return;
  book.warn({.severity = Severity::note,
             .code = "other-levels",
             .message = std::move(message),
             .hint = std::move(hint),
             .options = std::move(options)});
}

/// Whether a maze of this kind and size leaves room for a pencil on the book's page.
bool fits_page(const GenerateOptions& kind, const PuzzleOptions& options, const BookOptions& book) {
  const PageLayout page_layout = likely_page_layout(static_cast<std::size_t>(options.count), book);
  const Point space =
      page_layout.slots({Page::Kind::puzzles, 1, book.per_page}).front().maze.extent;
  const Scene scene(generate(kind).layout, {.openings = book.openings});
  return page_layout.fit(scene, space).corridor >= narrowest_corridor;
}

/// A frame for each kind. A word or a picture gets bolder strokes, where the page has room.
std::vector<ShapeFrame> frames_for(const PuzzleOptions& options, const BookOptions& book) {
  constexpr double legible_strokes = 2.5;  // the cells across a stroke at which letters can be read
  std::vector<ShapeFrame> frames;
  for (GenerateOptions kind : options.kinds) {
    ShapeFrame& frame = frames.emplace_back(kind);
    if (!kind.mask_picture) continue;
    kind.size = frame.size_for_detail(legible_strokes);
    // No page has space for 100,000 cells, so such a maze is not made just to find that out.
    if (area(*kind.size) < 100'000 && fits_page(kind, options, book))
      frame.set_least_thickness(legible_strokes);
  }
  return frames;
}

/// The hardest of the levels whose largest mazes leave room for a pencil, or else the easiest.
int hardest_that_fits(const PuzzleOptions& options, const std::vector<ShapeFrame>& frames,
                      const BookOptions& book) {
  int level = options.hardest;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    GenerateOptions kind = options.kinds[index];
    const auto size_at = [&](int end_of) {
      return frames[index].size_for(cells_at_level[static_cast<std::size_t>(end_of)],
                                    puzzle_aspect(book));
    };
    for (; level > options.easiest; --level) {
      kind.size = size_at(level);
      // A mask may allow nothing smaller.
      if (kind.size == size_at(level - 1) || fits_page(kind, options, book)) break;
    }
  }
  return level;
}

class PuzzleChooser {
 public:
  PuzzleChooser(const PuzzleOptions& options, const std::vector<ShapeFrame>& frames,
                const BookOptions& book)
      : options_(options),
        frames_(frames),
        aspect_(puzzle_aspect(book)),
        all_alike_(book.worksheet && options.easiest == options.hardest),
        // In a long book, neighbours are much alike whichever is taken.
        choices_(static_cast<std::size_t>(std::clamp(3000 / options.count, 2, 24))) {}

  Puzzle choose(int index) {
    const auto kinds = static_cast<int>(options_.kinds.size());
    GenerateOptions kind = options_.kinds[static_cast<std::size_t>(index % kinds)];
    LevelTarget target = target_for(index, options_, all_alike_);
    const int wanted_level = target.level;
    const auto first = first_levels_.find(index % kinds);
    const bool is_first = first == first_levels_.end();
    if (!is_first) target.level = std::max(target.level, first->second);
    // How many places to generate before moving up a level. A level that this kind has reached
    // before is known to be possible, so it is worth a longer search.
    const std::size_t search_budget = is_first ? 10'000 : 200'000;
    // Long corridors and many short ones take turns, both in each kind and from page to page.
    // In the smallest mazes, long corridors would leave hardly a choice to make.
    if (!kind.algorithm)
      kind.algorithm =
          wanted_level > easiest_level && !all_alike_ && (index / kinds + index % kinds) % 2 == 0
              ? Algorithm::backtracker
              : Algorithm::wilson;
    kind.seed = options_.seed;
    const ShapeFrame& frame = frames_[static_cast<std::size_t>(index % kinds)];
    std::optional<Candidate> best = nearest(kind, frame, target, search_budget);
    if (!best)
      throw Error(concat("found no maze of level ", target.level, " in shape ", index % kinds + 1,
                         " of the list"),
                  "leave out that level, or that shape", {"levels", "shapes"});
    if (!all_alike_) last_ = best->difficulty;
    first_levels_.try_emplace(index % kinds, target.level);
    if (is_first && target.level > wanted_level) raised_.emplace(index % kinds + 1, target.level);
    return {std::move(best->maze.layout), std::move(best->maze.id)};
  }

  /// By their number in the list, the kinds that had to begin at a higher level, and that level.
  [[nodiscard]] const std::map<int, int>& raised() const { return raised_; }

 private:
  struct Candidate {
    Generated maze;
    double difficulty;
  };

  /// Of several mazes at the target's level, the nearest to its difficulty. Raises the target's
  /// level if the frame allows nothing so easy.
  std::optional<Candidate> nearest(GenerateOptions kind, const ShapeFrame& frame,
                                   LevelTarget& target, std::size_t search_budget) {
    std::optional<Candidate> best;
    double best_error = HUGE_VAL;
    int too_hard = 0;
    // A bound on the places tried keeps a refusal quick at any size.
    for (std::size_t tries = 1, found = 0, places = 0;
         found < choices_ && best_error > target.tolerance && (tries < 40 || places < 400'000);
         ++tries) {
      // After every hundred failures, the size moves toward the level that is wanted.
      if (!best && tries % 100 == 0) target.cells *= std::exchange(too_hard, 0) > 50 ? 0.93 : 1.1;
      kind.size = frame.size_for(target.cells, aspect_);
      // A mask of fine detail cannot be made any smaller, so it begins at a higher level.
      if (too_hard >= 20 && frame.size_for(target.cells / 2, aspect_) == kind.size) {
        if (best) break;
        if (places >= search_budget) {
          ++target.level;
          too_hard = 0;
          tries = places = 1;
        }
      }
      Generated maze = series_.next(kind);
      places += maze.layout.place_count();
      const Interest interest = interest_of(maze.layout);
      if (interest.turns < min_interest.turns ||
          interest.side_branches < min_interest.side_branches)
        continue;
      const double score = difficulty(maze.layout).value_or(0);
      too_hard += level_of(score) > target.level ? 1 : 0;
      if (level_of(score) != target.level) continue;
      ++found;
      // The book is sorted by difficulty, so one that is easier than the last would change places.
      const double error = std::abs(std::log(score / target.difficulty)) + (score < last_ ? 1 : 0);
      if (error >= best_error) continue;
      best_error = error;
      best = Candidate{std::move(maze), score};
    }
    return best;
  }

  const PuzzleOptions& options_;
  const std::vector<ShapeFrame>& frames_;
  double aspect_;
  bool all_alike_;
  std::size_t choices_;
  Series series_;
  double last_ = 0;
  std::map<int, int> first_levels_;  // by kind
  std::map<int, int> raised_;
};

}  // namespace

std::vector<Puzzle> make_puzzles(const PuzzleOptions& options, const BookOptions& book) {
  if (options.count < 1 || options.count > 10'000 || options.kinds.empty())
    throw Error("a book needs from 1 to 10,000 mazes, of at least one kind");
  if (options.easiest < easiest_level || options.hardest > hardest_level ||
      options.hardest < options.easiest)
    throw Error("the levels must rise, and be from 1 to 5");
  require_room_for(static_cast<std::size_t>(options.count), book);
  PuzzleOptions fitted = options;
  const std::vector<ShapeFrame> frames = frames_for(options, book);
  if (options.fit_page) fitted.hardest = hardest_that_fits(options, frames, book);
  PuzzleChooser chooser(fitted, frames, book);
  std::vector<Puzzle> puzzles;
  for (int index = 0; index < options.count; ++index) {
    puzzles.push_back(chooser.choose(index));
    if (book.progress) book.progress("generating", (index + 1.0) / options.count);
  }
  const auto is_beyond = [&fitted](const auto& raised) { return raised.second > fitted.hardest; };
  if (fitted.hardest < options.hardest && std::ranges::none_of(chooser.raised(), is_beyond))
    note_levels(book,
                concat("the mazes go up to level ", fitted.hardest,
                       ", as harder ones would have corridors under 2 mm wide"),
                "choose a larger page, fewer mazes on a page, or the levels",
                {"trim", "per_page", "levels"});
  for (const auto& [kind, level] : chooser.raised())
    note_levels(
        book,
        concat(options.kinds.size() == 1 ? "the mask" : concat("shape ", kind, " of the list"),
               " needs so many cells to show that its mazes begin at level ", level),
        "for easier ones, choose a simpler outline", {"shapes"});
  return puzzles;
}

}  // namespace maze
