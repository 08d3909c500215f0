#pragma once

#include "cli/command.hpp"

namespace maze::cli {

std::string manual_page(const std::vector<Command>& commands);

std::string bash_completion(const std::vector<Command>& commands);

std::string zsh_completion(const std::vector<Command>& commands);

}  // namespace maze::cli
