#include "text/transcoder.hpp"

#include <utf8.h>

namespace maze::detail {

std::optional<Transcoder> Transcoder::for_stream(std::string_view start) {
  using namespace std::string_view_literals;
  if (start.starts_with("\xFF\xFE\0\0"sv)) return Transcoder(4, false);
  if (start.starts_with("\0\0\xFE\xFF"sv)) return Transcoder(4, true);
  if (start.starts_with("\xFF\xFE")) return Transcoder(2, false);
  if (start.starts_with("\xFE\xFF")) return Transcoder(2, true);
  return std::nullopt;
}

bool Transcoder::convert(std::string_view piece, std::string& text) {
  unfinished_ += piece;
  std::u32string units(unfinished_.size() / unit_, 0);
  for (std::size_t at = 0; at < units.size() * unit_; ++at) {
    const std::size_t byte = big_endian_ ? unit_ - 1 - at % unit_ : at % unit_;
    units[at / unit_] |= char32_t{static_cast<unsigned char>(unfinished_[at])} << (8 * byte);
  }
  // The first half of a surrogate pair waits for the second.
  if (!units.empty() && units.back() >> 10U == 0xD800 >> 10U) units.pop_back();
  unfinished_.erase(0, units.size() * unit_);
  try {
    if (unit_ == 2) utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    if (unit_ == 4) utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    return false;
  }
  return true;
}

}  // namespace maze::detail
