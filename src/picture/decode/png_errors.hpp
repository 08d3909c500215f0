// Error handling for libpng, shared by the decoder and the writer.
#pragma once

#include <png.h>

#include <csetjmp>
#include <string>

#include "maze/diagnostic.hpp"

namespace maze::detail {

/// Turns libpng's errors, which are long jumps, into exceptions.
class PngErrors {
 public:
  explicit PngErrors(std::string prefix) : prefix_(std::move(prefix)) {}

  [[noreturn]] static void on_error(png_structp png, png_const_charp message) {
    static_cast<PngErrors*>(png_get_error_ptr(png))->message_ = message;
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  /// Runs calls to libpng. A jump skips destructors, so `calls` must own nothing.
  void guard(png_structp png, auto&& calls) {
    if (setjmp(png_jmpbuf(png)) != 0) throw Error(prefix_ + message_);
    calls();
  }

 private:
  std::string prefix_;
  std::string message_;
};

}  // namespace maze::detail
