#include "formats/walls/posts.hpp"

#include <algorithm>
#include <numeric>

namespace maze::detail {

std::vector<std::size_t> find_posts(std::string_view first,
                                    const std::vector<std::string>& following) {
  const auto posts_of = [](std::string_view flat) {
    std::vector<std::size_t> posts;
    for (std::size_t at = flat.find_first_of("+o"); at != std::string_view::npos;
         at = flat.find_first_of("+o", at + 1))
      posts.push_back(at);
    return posts;
  };
  std::vector<std::size_t> posts = posts_of(first);
  if (posts.size() < 2) return posts;
  const std::size_t left = posts.front();
  const std::size_t right = posts.back();
  std::size_t pitch = 0;
  std::size_t closest = right - left;
  const auto measure = [&](const std::vector<std::size_t>& row) {
    for (std::size_t i = 1; i < row.size() && row.front() == left; ++i) {
      pitch = std::gcd(pitch, row[i] - row[i - 1]);
      closest = std::min(closest, row[i] - row[i - 1]);
    }
  };
  measure(posts);
  for (const std::string& flat : following) measure(posts_of(flat));
  if (pitch < 2 || pitch != closest) return posts;
  posts.clear();
  for (std::size_t at = left; at <= right; at += pitch) posts.push_back(at);
  return posts;
}

}  // namespace maze::detail
