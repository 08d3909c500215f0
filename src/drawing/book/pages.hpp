#pragma once

#include "drawing/book/contents.hpp"
#include "drawing/book/language.hpp"
#include "drawing/typesetter.hpp"

namespace maze::detail {

/// What every page of one book is laid out from.
struct Book {
  const BookOptions& options;
  const Language& language;
  const std::vector<BookEntry>& entries;
  const Contents& contents;
};

/// One page, in its final colours and with no line too thin to print.
Drawing drawing_of(const Book& book, const Page& page, Typesetter& typesetter);

}  // namespace maze::detail
