#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/diagnostic.hpp"

// How every version of maze ID is spelt, which must never change: `M`, the version, and a string of
// bits, five to a character and in groups of four characters. Zeros fill the last character, and
// two check characters follow.
namespace maze::detail {

struct IdCode {
  int version = 1;
  std::vector<unsigned> digits{};  ///< Of five bits each, with the check

  friend bool operator==(const IdCode&, const IdCode&) = default;
};

/// The ID as it is printed.
std::string text_of(const IdCode& code);

/// Reads an ID as people type it. Nothing if the text does not look like one.
std::optional<IdCode> parse_id_code(std::string_view text);

/// Whether the check characters agree with the rest.
bool is_intact(const IdCode& code);

Error mistyped_id(std::string_view text);
Error later_id(std::string_view text);

class IdWriter {
 public:
  explicit IdWriter(int version) : code_{version} {}

  void fixed(std::uint64_t value, int width);
  /// In an Exp-Golomb code, so that small numbers are short. `order` low bits are always written.
  void number(int value, int order = 0);
  IdCode finish();

 private:
  IdCode code_;
  int written_ = 0;
};

/// Reads what `IdWriter` wrote. Past the end, all bits are ones.
class IdReader {
 public:
  explicit IdReader(const IdCode& code) : digits_(code.digits) {}

  std::uint32_t fixed(int width);
  int number(int order = 0);

 private:
  const std::vector<unsigned>& digits_;
  std::size_t read_ = 0;
};

}  // namespace maze::detail
