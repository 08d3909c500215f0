#pragma once

#include <algorithm>
#include <istream>
#include <string>
#include <string_view>

namespace maze::detail {

/// A stream whose first bytes can be looked at before it is read, even if it is a pipe.
class PeekedStream : private std::streambuf, public std::istream {
 public:
  PeekedStream(std::istream& source, std::size_t count)
      : std::istream(this), source_(source.rdbuf()), head_(count, '\0') {
    source.read(head_.data(), std::ssize(head_));
    head_.resize(static_cast<std::size_t>(source.gcount()));
    setg(head_.data(), head_.data(), head_.data() + head_.size());
    setstate(source.rdstate() & badbit);
  }

  [[nodiscard]] std::string_view head() const { return head_; }

 private:
  using Buffer = std::streambuf;

  Buffer::int_type underflow() override { return source_->sgetc(); }
  Buffer::int_type uflow() override { return source_->sbumpc(); }
  std::streamsize showmanyc() override { return source_->in_avail(); }
  std::streamsize xsgetn(char* to, std::streamsize count) override {
    const std::streamsize held = std::min<std::streamsize>(count, egptr() - gptr());
    std::copy_n(gptr(), held, to);
    gbump(static_cast<int>(held));
    return held + source_->sgetn(to + held, count - held);
  }
  Buffer::pos_type seekoff(Buffer::off_type offset, seekdir from, openmode mode) override {
    const auto at =
        source_->pubseekoff(from == cur ? offset - (egptr() - gptr()) : offset, from, mode);
    if (at != Buffer::pos_type(-1)) setg(egptr(), egptr(), egptr());
    return at;
  }
  Buffer::pos_type seekpos(Buffer::pos_type at, openmode mode) override {
    return seekoff(at, beg, mode);
  }

  Buffer* source_;
  std::string head_;
};

}  // namespace maze::detail
