#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "formats/readers.hpp"

namespace maze::detail {

class JsonTree;

/// A value in a `JsonTree`, which must outlive it.
class JsonValue {
 public:
  JsonValue(const JsonTree& tree, std::uint32_t node) : tree_(&tree), node_(node) {}

  [[nodiscard]] bool is(JsonPart part) const;
  /// A string's content, or a scalar as it is written. Empty for an array or an object.
  [[nodiscard]] std::string_view text() const;
  /// The key that it stands under, in an object.
  [[nodiscard]] std::string_view key() const;
  /// The values in an array or an object.
  [[nodiscard]] std::vector<JsonValue> items() const;
  /// An object's first value under any of these keys, in any letter case.
  [[nodiscard]] std::optional<JsonValue> find(std::initializer_list<std::string_view> keys) const;

 private:
  const JsonTree* tree_;
  std::uint32_t node_;
};

/// A JSON file, packed: its values in the order of the text, and their texts in one pool.
class JsonTree {
 public:
  /// Parses the rest of the file with the reading's `JsonParser`. Throws if it is no JSON.
  explicit JsonTree(const Reading& reading);

  [[nodiscard]] JsonValue root() const { return {*this, 0}; }

 private:
  friend JsonValue;

  /// In the pool, a node's key runs from `key` to `text`, and its text on to the next node's key.
  struct Node {
    JsonPart part;
    std::uint32_t key;
    std::uint32_t text;
    std::uint32_t next;  // the first node that is not inside this one
  };

  std::vector<Node> nodes_;
  std::string pool_;
};

/// Whether the text begins as JSON that is more than plain lists: those need no `JsonParser`.
bool begins_as_json(std::string_view text);

/// Reads the object that `write_json` writes. Gives nothing for other JSON.
std::optional<Layout> read_own_json(const Reading& reading, JsonValue root);

}  // namespace maze::detail
