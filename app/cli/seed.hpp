#pragma once

#include <random>

#include "cli/command.hpp"

namespace maze::cli {

inline Option seed_option(std::string help, std::optional<std::uint64_t>& seed) {
  return number("--seed", std::move(help), seed, std::uint64_t{0},
                std::numeric_limits<std::uint64_t>::max());
}

inline std::uint64_t seed_or_random(std::optional<std::uint64_t> seed) {
  return seed ? *seed : std::random_device{}();
}

}  // namespace maze::cli
