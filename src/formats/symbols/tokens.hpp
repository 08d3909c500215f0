#pragma once

#include <string_view>
#include <vector>

namespace maze::detail {

/// A word, a number or a single symbol of a remark.
struct Token {
  std::string_view text;
  bool quoted = false;
};

std::vector<Token> tokens_of(std::string_view line);

bool is_digit_at(std::string_view text, std::size_t at);

}  // namespace maze::detail
