#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

// For the JSON that replay, grade and arena print, one object to a line. Its keys are a promise.
namespace maze::cli {

using Json = nlohmann::ordered_json;

inline Json count_or_null(std::optional<std::size_t> count) {
  return count ? Json(*count) : Json();
}

/// All in ASCII, so that no name can steer a terminal.
inline std::string line_of(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace maze::cli
