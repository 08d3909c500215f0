#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

#include "server/protocol/limits.hpp"
#include "server/protocol/roster.hpp"

namespace maze::server {

using Json = nlohmann::json;

/// Broken UTF-8, as an uploaded file's error may quote, is replaced rather than thrown.
inline std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline Json json_of(const Refusal& refusal) {
  return {{"type", "refused"}, {"code", refusal.code}, {"message", refusal.what()}};
}

/// An entry of a ranking.
Json json_of(const Placing& placing);

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline Json or_null(std::optional<Millis> time) { return time ? Json(time->count()) : Json(); }

}  // namespace maze::server
