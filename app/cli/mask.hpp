#pragma once

#include <string>

#include "maze/generate.hpp"

namespace maze::cli {

/// What a mask can be, in words.
std::string mask_choices();

/// Whether the text names a mask.
bool is_mask(const std::string& given);

/// Gives the options a mask as it is typed: a name, `text:WORD`, or a picture's file.
void use_mask(const std::string& given, GenerateOptions& options);

}  // namespace maze::cli
