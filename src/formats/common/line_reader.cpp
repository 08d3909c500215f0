#include "formats/common/line_reader.hpp"

#include <algorithm>
#include <cstring>
#include <istream>
#include <utility>

#include "formats/common/fields.hpp"
#include "maze/text.hpp"

namespace maze::detail {
namespace {

constexpr std::size_t chunk = std::size_t{128} << 10U;  // stays in the second-level cache
constexpr std::size_t slack = 64;
// These two end streams that never reach one of the limits on a maze's size.
constexpr std::size_t longest_line = std::size_t{256} << 20U;
constexpr std::size_t most_blank_lines = 1'000'000;

double bytes_left(std::istream& in) {
  const auto here = in.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
  if (here < 0) return 0;
  const auto end = in.rdbuf()->pubseekoff(0, std::ios::end, std::ios::in);
  in.rdbuf()->pubseekpos(here, std::ios::in);
  return static_cast<double>(end - here);
}

/// Three or four backticks, and perhaps the name of a language.
bool is_fence(std::string_view line) {
  line = trimmed(line.substr(0, 40));
  if (!line.starts_with("```")) return false;
  line = trimmed(line.substr(line.starts_with("````") ? 4 : 3));
  return line.find_first_not_of("abcdefghijklmnopqrstuvwxyz+") == std::string_view::npos;
}

/// The line without the Ctrl-Z that ends a file of DOS.
std::string_view without_end_mark(std::string_view line) {
  while (line.ends_with('\x1A')) line.remove_suffix(1);
  return line;
}

}  // namespace

LineReader::LineReader(std::istream& in, Report& report, Progress progress)
    : in_(&in),
      report_(&report),
      progress_(std::move(progress)),
      bytes_expected_(progress_ ? bytes_left(in) : 0) {
  fill();
}

std::optional<Line> LineReader::next() {
  std::size_t length = window().find('\n');
  while (length == std::string_view::npos && !exhausted_) {
    const std::size_t searched = window().size();
    if (searched > longest_line) {
      report_->fail({{{}, line_number_ + 1}}, "this line is past the limit of 256 MiB");
    }
    fill();
    length = window().find('\n', searched);
  }
  if (window().empty()) return std::nullopt;
  torn_bytes_ = length == std::string_view::npos ? window().size() : 0;
  const Line line{without_end_mark(window().substr(0, length)), ++line_number_};
  begin_ = torn_bytes_ > 0 ? end_ : begin_ + length + 1;
  if (fenced_ && is_fence(line.text)) {
    leave_fence();
    return std::nullopt;
  }
  blank_run_ = has_fields(line.text) ? 0 : blank_run_ + 1;
  if (blank_run_ > most_blank_lines) {
    report_->fail({line},
                  concat("past the limit of ", grouped(most_blank_lines), " blank lines in a row"));
  }
  return line;
}

std::optional<Line> LineReader::next_filled() {
  auto line = next();
  while (line && blank_run_ > 0) line = next();
  return line;
}

std::vector<Line> LineReader::peek(std::size_t count) const {
  std::vector<Line> lines;
  std::size_t number = line_number_;
  for (std::string_view rest = window(); !rest.empty() && lines.size() < count;) {
    const std::size_t length = rest.find('\n');
    if (length == std::string_view::npos && !exhausted_) break;
    const Line line{without_end_mark(rest.substr(0, length)), ++number};
    if (fenced_ && is_fence(line.text)) break;
    if (has_fields(line.text)) lines.push_back(line);
    rest.remove_prefix(length == std::string_view::npos ? rest.size() : length + 1);
  }
  return lines;
}

void LineReader::look_ahead(std::size_t count) {
  while (!exhausted_ && window().size() < longest_line / 4 && peek(count).size() < count) {
    const std::size_t wanted = 2 * window().size() + 1;
    while (!exhausted_ && window().size() < wanted) fill();
  }
}

void LineReader::skip_to(std::size_t number) {
  constexpr std::size_t most_kept = 1000;
  while (line_number_ < number) {
    const auto line = next();
    if (!line) return;
    if (skipped_.size() < most_kept) skipped_.emplace_back(first_characters(line->text, 500));
  }
}

void LineReader::enter_fence() {
  constexpr std::size_t most_lines = 200;  // before it
  if (window().find('`') == std::string_view::npos) return;
  const std::vector<Line> head = peek(most_lines);
  const auto fence = std::ranges::find_if(head, is_fence, &Line::text);
  if (fence == head.end()) return;
  // A fence with nothing below it was meant to close the maze.
  if (fence + 1 != head.end()) {
    const std::size_t opening = fence->number;
    skip_to(opening);
    report_->note({{{}, opening}}, "read only what is inside this code fence");
  }
  fenced_ = true;
}

void LineReader::leave_fence() {
  fenced_ = false;
  for (const Line& line : peek(50)) skipped_.emplace_back(line.text);
  begin_ = end_;
  exhausted_ = true;
}

void LineReader::fill() {
  if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= begin_;
  begin_ = 0;
  const std::size_t from = end_;
  if (buffer_.size() < from + chunk + slack) buffer_.resize(from + chunk + slack);

  try {
    // Past the stream itself, which may be set to throw at its end.
    end_ += static_cast<std::size_t>(in_->rdbuf()->sgetn(buffer_.data() + from, chunk));
  } catch (const std::ios::failure& failure) {
    report_->fail({}, "cannot read: " + failure.code().message());
  }
  exhausted_ = end_ - from < chunk;
  const bool first = bytes_read_ == 0;
  bytes_read_ += static_cast<double>(end_ - from);
  if (bytes_expected_ > 0) progress_("reading", bytes_read_ / bytes_expected_);

  if (first) {
    signature_ = window().substr(0, 1025);
    transcoder_ = Transcoder::for_stream(signature_);
  }
  if (transcoder_) transcode(from);
  while (first && window().starts_with("\xEF\xBB\xBF")) begin_ += 3;
  unify_line_ends(from);
  if (ends_lines_plainly_) return;
  // A file that has shown a whole chunk of plain line ends need not be searched for others.
  const std::size_t before = end_;
  unify_wide_line_ends(from);
  ends_lines_plainly_ = end_ == before && window().find('\n') != std::string_view::npos;
}

void LineReader::transcode(std::size_t from) {
  const std::string piece = buffer_.substr(from, end_ - from);
  buffer_.resize(from);
  if (!transcoder_->convert(piece, buffer_)) {
    const auto lines = static_cast<std::size_t>(std::ranges::count(buffer_, '\n'));
    report_->fail({{{}, line_number_ + lines + 1}}, "this line has a damaged character");
  }
  if (exhausted_ && transcoder_->is_unfinished())
    report_->fail({}, "the file ends in the middle of a character");
  end_ = buffer_.size();
  buffer_.resize(end_ + slack);
}

void LineReader::unify_line_ends(std::size_t from) {
  const std::string_view fresh(buffer_.data() + from, end_ - from);
  std::size_t at = after_return_ && fresh.starts_with('\n') ? 1 : 0;
  after_return_ = fresh.ends_with('\r');
  if (at == 0 && fresh.find('\r') == std::string_view::npos) return;
  end_ = from;
  while (at < fresh.size()) {
    const std::size_t stop = std::min(fresh.find('\r', at), fresh.size());
    const bool pair = fresh.substr(stop).starts_with("\r\n");
    std::memmove(buffer_.data() + end_, fresh.data() + at, stop - at);
    end_ += stop - at;
    if (stop < fresh.size()) buffer_[end_++] = '\n';
    at = stop + (pair ? 2 : 1);
  }
}

void LineReader::unify_wide_line_ends(std::size_t from) {
  for (const std::string_view ending : {"\u2028", "\u2029", "\u0085"}) {
    // It may have begun in the chunk before. Its last byte is the rarest, and so the one to seek.
    const std::size_t first = std::max(begin_, from - std::min(from, ending.size() - 1));
    const std::string_view text(buffer_.data() + first, end_ - first);
    std::size_t copied = 0;
    std::size_t removed = 0;
    for (std::size_t at = text.find(ending.back()); at != std::string_view::npos;
         at = text.find(ending.back(), at + 1)) {
      if (!text.substr(copied, at + 1 - copied).ends_with(ending)) continue;
      const std::size_t length = at + 1 - ending.size() - copied;
      char* const to = buffer_.data() + first + copied - removed;
      std::memmove(to, text.data() + copied, length);
      to[length] = '\n';
      copied = at + 1;
      removed += ending.size() - 1;
    }
    if (removed == 0) continue;
    std::memmove(buffer_.data() + first + copied - removed, text.data() + copied,
                 text.size() - copied);
    end_ -= removed;
  }
}

}  // namespace maze::detail
