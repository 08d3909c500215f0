#pragma once

#include <cstddef>
#include <vector>

namespace maze::detail {

/// Asks the system to back this memory with huge pages, where it has them.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// A vector that will be visited all over. On huge pages it is quicker to fault in and to address.
template <class Item>
std::vector<Item> large_vector(std::size_t count, const Item& value = {}) {
  std::vector<Item> items;
  items.reserve(count);
  prefer_huge_pages(items.data(), count * sizeof(Item));
  items.resize(count, value);
  return items;
}

}  // namespace maze::detail
