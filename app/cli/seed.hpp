#pragma once

#include <random>

#include "cli/command.hpp"

namespace maze::cli {

inline Option seed_option(std::string help, std::optional<std::uint64_t>& seed) {
  return operations::seed_option("--seed", std::move(help), seed);
}

inline std::uint64_t seed_or_random(std::optional<std::uint64_t> seed) {
  return seed ? *seed : std::random_device{}();
}

}  // namespace maze::cli
