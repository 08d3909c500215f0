#include "formats/json_tree.hpp"

#include "formats/whole_text.hpp"

namespace maze::detail {

JsonTree::JsonTree(const Reading& reading) {
  if (!reading.json_parser)
    reading.report.fail({}, "this is JSON, and no JSON parser was given",
                        "set LoadOptions::json_parser to maze::parse_json, from <maze/json.hpp>");
  const WholeText file(reading);
  std::vector<std::size_t> unclosed;
  std::uint32_t key = 0;
  const auto size_of = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
  const auto fault = reading.json_parser(file.text(), [&](JsonPart part, std::string_view text) {
    if (part == JsonPart::close) {
      nodes_[unclosed.back()].next = size_of(nodes_);
      unclosed.pop_back();
      return;
    }
    if (part == JsonPart::object || part == JsonPart::array) unclosed.push_back(nodes_.size());
    if (part != JsonPart::key) nodes_.push_back({part, key, size_of(pool_), size_of(nodes_) + 1});
    pool_ += text;
    if (part != JsonPart::key) key = size_of(pool_);
  });
  if (fault) {
    reading.report.fail(file.spot(*fault), *fault >= file.text().size()
                                               ? "the file ends in the middle of the JSON"
                                               : "this is not valid JSON");
  }
  nodes_.push_back({JsonPart::close, key, key, 0});  // where the last text ends
}

bool JsonValue::is(JsonPart part) const { return tree_->nodes_[node_].part == part; }

std::string_view JsonValue::text() const {
  const std::uint32_t begin = tree_->nodes_[node_].text;
  return std::string_view(tree_->pool_).substr(begin, tree_->nodes_[node_ + 1].key - begin);
}

std::string_view JsonValue::key() const {
  const JsonTree::Node& node = tree_->nodes_[node_];
  return std::string_view(tree_->pool_).substr(node.key, node.text - node.key);
}

std::vector<JsonValue> JsonValue::items() const {
  std::vector<JsonValue> items;
  const auto& nodes = tree_->nodes_;
  for (std::uint32_t item = node_ + 1; item < nodes[node_].next; item = nodes[item].next)
    items.emplace_back(*tree_, item);
  return items;
}

std::optional<JsonValue> JsonValue::find(std::initializer_list<std::string_view> keys) const {
  const auto same = [](unsigned char a, unsigned char b) { return (a | 0x20U) == (b | 0x20U); };
  const auto& nodes = tree_->nodes_;
  for (std::uint32_t item = node_ + 1; item < nodes[node_].next && is(JsonPart::object);
       item = nodes[item].next) {
    const JsonValue value(*tree_, item);
    for (const std::string_view wanted : keys) {
      if (std::ranges::equal(value.key(), wanted, same)) return value;
    }
  }
  return std::nullopt;
}

bool begins_as_json(std::string_view text) {
  const std::size_t brace = text.find_first_not_of("[ \t\n");
  if (brace == std::string_view::npos) return false;
  if (text[brace] == '"')
    return trimmed(text).starts_with('[') && text.find("\\u") != std::string_view::npos;
  // Not `{"###", ...}`, which is a list in C.
  const std::string_view members = trimmed(text.substr(brace + 1));
  return text[brace] == '{' && members.starts_with('"') &&
         trimmed(members.substr(members.find('"', 1) + 1)).starts_with(':');
}

}  // namespace maze::detail
