// An ID is `M1-` and then a string of bits, five to a character, in groups of four characters:
//
//   game 1 | algorithm 3 | width | height | loops | players - 1, or snakes and ladders | seed 28 |
//   zeros to fill the character | two check characters
//
// Numbers without a width are in an Exp-Golomb code, so that usual mazes get short IDs.
#include <bit>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "generate/m1/recipe.hpp"
#include "maze/diagnostic.hpp"

namespace maze::detail::m1 {
namespace {

/// Crockford's base 32, which leaves out the letters that look like others.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int size_order = 4;  // the low bits of a size, which are always written

using Digits = std::vector<unsigned>;

/// Any one wrong character, and any two neighbours swapped, change this.
unsigned checksum(const Digits& digits) {
  unsigned sum = 1;
  for (const unsigned digit : digits) sum = (sum * 37 + digit) % 1021;
  return sum;
}

class Writer {
 public:
  void fixed(std::uint64_t value, int width) {
    for (int bit = width - 1; bit >= 0; --bit, ++written_) {
      if (written_ % 5 == 0) digits_.push_back(0);
      digits_.back() |= static_cast<unsigned>(value >> bit & 1U) << (4 - written_ % 5);
    }
  }

  void number(int value, int order = 0) {
    const std::uint64_t shifted = static_cast<std::uint64_t>(value) + (std::uint64_t{1} << order);
    const int width = 64 - std::countl_zero(shifted);
    fixed(0, width - 1 - order);
    fixed(shifted, width);
  }

  Digits finish() {
    const unsigned sum = checksum(digits_);
    digits_.insert(digits_.end(), {sum / 32, sum % 32});
    return digits_;
  }

 private:
  Digits digits_;
  int written_ = 0;
};

class Reader {
 public:
  explicit Reader(Digits digits) : digits_(std::move(digits)) {}

  std::uint32_t fixed(int width) {
    std::uint32_t value = 0;
    for (; width > 0; --width, ++read_)
      value = value << 1U |
              (read_ / 5 < digits_.size() ? digits_[read_ / 5] >> (4 - read_ % 5) & 1U : 1U);
    return value;
  }

  int number(int order = 0) {
    int width = order;
    while (fixed(1) == 0 && width < 29) ++width;
    return static_cast<int>((1U << width | fixed(width)) - (1U << order));
  }

 private:
  Digits digits_;
  std::size_t read_ = 0;
};

Digits digits_of(const Recipe& recipe) {
  Writer out;
  out.fixed(static_cast<std::uint64_t>(recipe.game), 1);
  out.fixed(static_cast<std::uint64_t>(recipe.algorithm), 3);
  out.number(recipe.size.width, size_order);
  out.number(recipe.size.height, size_order);
  out.number(recipe.loops);
  if (recipe.game == Game::race) {
    out.number(recipe.players - 1);
  } else {
    out.number(recipe.snakes);
    out.number(recipe.ladders);
  }
  out.fixed(recipe.seed, Recipe::seed_bits);
  return out.finish();
}

Recipe recipe_of(const Digits& digits) {
  Reader in(digits);
  Recipe recipe;
  recipe.game = static_cast<Game>(in.fixed(1));
  recipe.algorithm = algorithms[in.fixed(3) % algorithms.size()];
  recipe.size.width = in.number(size_order);
  recipe.size.height = in.number(size_order);
  recipe.loops = in.number();
  if (recipe.game == Game::race) {
    recipe.players = in.number() + 1;
  } else {
    recipe.snakes = in.number();
    recipe.ladders = in.number();
  }
  recipe.seed = in.fixed(Recipe::seed_bits);
  return recipe;
}

}  // namespace

std::string id_of(const Recipe& recipe) {
  const Digits digits = digits_of(recipe);
  std::string id = "M1";
  for (std::size_t i = 0; i < digits.size(); ++i)
    id += concat(i % 4 == 0 && i + 1 < digits.size() ? "-" : "", alphabet[digits[i]]);
  return id;
}

std::optional<Recipe> parse_id(std::string_view text) {
  std::string plain = folded(trimmed(text));
  std::replace(plain.begin(), plain.end(), 'o', '0');
  std::replace_if(
      plain.begin(), plain.end(), [](char letter) { return letter == 'i' || letter == 'l'; }, '1');
  std::erase_if(plain, [](char letter) { return letter == '-' || letter == ' '; });
  const bool shaped = plain.size() >= 8 && plain[0] == 'm' && plain[1] >= '1' && plain[1] <= '9';
  if (!shaped || plain.find_first_not_of("0123456789abcdefghjkmnpqrstuvwxyz") != std::string::npos)
    return std::nullopt;
  if (plain[1] != '1')
    throw Error(
        concat(quote(text), " seems to be a maze ID of a later version than this program reads"));

  Digits digits;
  for (const char letter : plain.substr(2))
    digits.push_back(static_cast<unsigned>(folded(alphabet).find(letter)));
  // Writing the recipe again checks the sum, the length and the padding at once.
  const Recipe recipe = recipe_of(digits);
  if (digits_of(recipe) != digits)
    throw Error(concat(quote(text), " seems to be a maze ID with a typo"),
                "compare it with the original, character by character");
  return recipe;
}

}  // namespace maze::detail::m1
