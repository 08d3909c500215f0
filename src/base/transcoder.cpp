#include "base/transcoder.hpp"

#include <cerrno>
#include <cstdint>

#include "base/text.hpp"
#include "maze/diagnostic.hpp"

namespace maze::detail {
namespace {

iconv_t open_converter(const char* encoding) {
  iconv_t converter = ::iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Error(concat("this system cannot read ", encoding), "save the file as UTF-8");
  return converter;
}

}  // namespace

Transcoder::Transcoder(const char* encoding, std::size_t unit)
    : converter_(open_converter(encoding), ::iconv_close), unit_(unit) {}

std::optional<Transcoder> Transcoder::for_stream(std::string_view start) {
  using namespace std::string_view_literals;
  const auto is_ascii_pair = [start](std::size_t low, std::size_t high) {
    const auto is_ascii = [](char byte) { return static_cast<signed char>(byte) > 0; };
    return start.size() >= 4 && is_ascii(start[low]) && is_ascii(start[low + 2]) &&
           start[high] == 0 && start[high + 2] == 0;
  };
  if (start.starts_with("\xFF\xFE\0\0"sv)) return Transcoder("UTF-32LE", 4);
  if (start.starts_with("\0\0\xFE\xFF"sv)) return Transcoder("UTF-32BE", 4);
  if (start.starts_with("\xFF\xFE") || is_ascii_pair(0, 1)) return Transcoder("UTF-16LE", 2);
  if (start.starts_with("\xFE\xFF") || is_ascii_pair(1, 0)) return Transcoder("UTF-16BE", 2);
  return std::nullopt;
}

std::string Transcoder::convert(std::string_view piece) {
  unfinished_ += piece;
  std::string text(2 * unfinished_.size(), '\0');  // no character grows to twice its bytes
  char* from = unfinished_.data();
  char* to = text.data();
  std::size_t unread = unfinished_.size();
  std::size_t room = text.size();
  while (::iconv(converter_.get(), &from, &unread, &to, &room) == SIZE_MAX && errno == EILSEQ) {
    *to++ = '\xFF';
    --room;
    from += unit_;
    unread -= unit_;
  }
  unfinished_.erase(0, unfinished_.size() - unread);
  text.resize(text.size() - room);
  return text;
}

}  // namespace maze::detail
