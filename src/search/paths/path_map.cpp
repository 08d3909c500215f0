#include "search/paths/path_map.hpp"

namespace maze::detail {

void PathMap::set_open(Position at, bool open) {
  constexpr std::size_t most_opened = 256;  // past which hardly a route is unaffected
  const bool was_open = terrain_.is_open(at);
  terrain_.set_open(at, open);
  if (was_open == open) return;
  regions_.update(terrain_.rows(), at);
  if (!index_) return;
  if (index_->terrain.is_open(at)) {
    closed_ += open ? -1 : 1;
  } else if (!open) {
    std::erase(opened_, at);
  } else if (opened_.size() < most_opened) {
    opened_.push_back(at);
  } else {
    index_.reset();
  }
}

void PathMap::prepare() {
  if (is_as_indexed()) return;
  index_ = std::make_shared<RouteIndex>(terrain_);
  opened_.clear();
  closed_ = 0;
}

}  // namespace maze::detail
