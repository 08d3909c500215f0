#pragma once

#include <nlohmann/json.hpp>

#include "maze/format.hpp"

// The one header that needs nlohmann-json. <maze/maze.hpp> leaves it out.
namespace maze {

namespace detail {

/// Passes on what nlohmann-json finds.
struct JsonRelay {
  const JsonSink& sink;
  std::optional<std::size_t> fault{};

  [[nodiscard]] bool pass(JsonPart part, std::string_view text = {}) const {
    sink(part, text);
    return true;
  }
  bool null() { return pass(JsonPart::scalar, "null"); }
  bool boolean(bool value) { return pass(JsonPart::scalar, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return pass(JsonPart::scalar, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) {
    return pass(JsonPart::scalar, std::to_string(value));
  }
  bool number_float(double /*value*/, const std::string& text) {
    return pass(JsonPart::scalar, text);
  }
  bool string(const std::string& text) { return pass(JsonPart::string, text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return pass(JsonPart::object); }
  bool key(const std::string& text) { return pass(JsonPart::key, text); }
  bool end_object() { return pass(JsonPart::close); }
  bool start_array(std::size_t /*size*/) { return pass(JsonPart::array); }
  bool end_array() { return pass(JsonPart::close); }
  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) {
    fault = bytes_read - 1;
    return false;
  }
};

}  // namespace detail

/// A `JsonParser`, for `LoadOptions::json_parser`. It allows comments.
inline std::optional<std::size_t> parse_json(std::string_view text, const JsonSink& sink) {
  detail::JsonRelay relay{sink};
  nlohmann::json::sax_parse(text, &relay, nlohmann::json::input_format_t::json, true, true);
  return relay.fault;
}

}  // namespace maze
