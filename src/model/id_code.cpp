#include "model/id_code.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "maze/text.hpp"

namespace maze::detail {
namespace {

/// Crockford's base 32, which leaves out the letters that look like others.
constexpr std::string_view id_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Any one wrong character, and any two neighbours swapped, change this. It begins with the
/// version, so that a typo there is caught too.
unsigned id_checksum(int version, std::span<const unsigned> digits) {
  auto sum = static_cast<unsigned>(version);
  for (const unsigned digit : digits) sum = (sum * 37 + digit) % 1021;
  return sum;
}

}  // namespace

std::string text_of(const IdCode& code) {
  std::string id = concat('M', code.version);
  for (std::size_t i = 0; i < code.digits.size(); ++i)
    id += concat(i % 4 == 0 && i + 1 < code.digits.size() ? "-" : "", id_alphabet[code.digits[i]]);
  return id;
}

std::optional<IdCode> parse_id_code(std::string_view text) {
  std::string plain = ascii_lower(trimmed(text));
  std::replace(plain.begin(), plain.end(), 'o', '0');
  std::replace_if(
      plain.begin(), plain.end(), [](char letter) { return letter == 'i' || letter == 'l'; }, '1');
  std::erase_if(plain, [](char letter) { return letter == '-' || letter == ' '; });
  const std::string alphabet = ascii_lower(id_alphabet);
  const bool begins_so = plain.size() >= 8 && plain[0] == 'm' && plain[1] >= '1' && plain[1] <= '9';
  if (!begins_so || plain.find_first_not_of(alphabet) != std::string::npos) return std::nullopt;
  IdCode code{plain[1] - '0'};
  for (const char letter : plain.substr(2))
    code.digits.push_back(static_cast<unsigned>(alphabet.find(letter)));
  return code;
}

bool is_intact(const IdCode& code) {
  const std::size_t body = code.digits.size() - 2;
  return id_checksum(code.version, std::span(code.digits).first(body)) ==
         32 * code.digits[body] + code.digits[body + 1];
}

Error mistyped_id(std::string_view text) {
  return Error(concat(quote(text), " seems to be a maze ID with a typo"),
               "compare it with the original, character by character");
}

Error later_id(std::string_view text) {
  return Error(
      concat(quote(text), " seems to be a maze ID of a later version than this program reads"));
}

void IdWriter::fixed(std::uint64_t value, int width) {
  for (int bit = width - 1; bit >= 0; --bit, ++written_) {
    if (written_ % 5 == 0) code_.digits.push_back(0);
    code_.digits.back() |= static_cast<unsigned>(value >> bit & 1U) << (4 - written_ % 5);
  }
}

void IdWriter::number(int value, int order) {
  const std::uint64_t shifted = static_cast<std::uint64_t>(value) + (std::uint64_t{1} << order);
  const int width = 64 - std::countl_zero(shifted);
  fixed(0, width - 1 - order);
  fixed(shifted, width);
}

IdCode IdWriter::finish() {
  const unsigned sum = id_checksum(code_.version, code_.digits);
  code_.digits.insert(code_.digits.end(), {sum / 32, sum % 32});
  return code_;
}

std::uint32_t IdReader::fixed(int width) {
  std::uint32_t value = 0;
  for (; width > 0; --width, ++read_)
    value = value << 1U |
            (read_ / 5 < digits_.size() ? digits_[read_ / 5] >> (4 - read_ % 5) & 1U : 1U);
  return value;
}

int IdReader::number(int order) {
  int width = order;
  while (fixed(1) == 0 && width < 29) ++width;
  return static_cast<int>((1U << width | fixed(width)) - (1U << order));
}

}  // namespace maze::detail
