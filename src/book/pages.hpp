#pragma once

#include <functional>

#include "book/contents.hpp"
#include "book/language.hpp"

namespace maze::detail {

/// What every page of one book is laid out from.
struct Book {
  const BookOptions& options;
  const Language& language;
  const std::vector<Entry>& entries;
  const Contents& contents;
};

/// The width and the height that a text would take.
using Measure = std::function<Point(const Text&)>;

/// One page, in its final colours and with no line too thin to print.
Drawing drawing_of(const Book& book, const Page& page, const Measure& measure);

}  // namespace maze::detail
