// The pieces of the JSON that commands print, one object to a line. Its keys are a promise.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>

#include "maze/diagnostic.hpp"

namespace maze::operations {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline Json list_of(const std::vector<std::optional<std::size_t>>& lengths) {
  Json list = Json::array();
  for (const auto length : lengths) list.push_back(or_null(length));
  return list;
}

/// All in ASCII, so that no name can steer a terminal.
inline std::string line_of(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

inline Json finding_of(const Diagnostic& finding, const std::string& hint) {
  const auto if_known = [](std::size_t count) { return count == 0 ? Json() : Json(count); };
  Json json{{"severity", name_of(finding.severity)},
            {"code", finding.code.empty() ? "malformed" : finding.code},
            {"line", if_known(finding.location.line)},
            {"column", if_known(finding.location.column)},
            {"message", hint.empty() ? finding.message : finding.message + "; " + hint}};
  for (const Reading& reading : finding.readings)
    json["readings"].push_back({{"options", reading.options}, {"rows", reading.rows}});
  return json;
}

}  // namespace maze::operations
