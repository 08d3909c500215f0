#pragma once

#include <algorithm>
#include <deque>
#include <string>

#include "server/protocol/limits.hpp"

namespace maze::server {

/// The messages that a client has yet to take.
class SendQueue {
 public:
  /// False if the client is too far behind. A single message may be larger than the limit, and the
  /// last step of a game comes together with its state, so the two largest do not count.
  [[nodiscard]] bool push(std::string message) {
    bytes_ += message.size();
    second_largest_ = std::max(second_largest_, std::min(largest_, message.size()));
    largest_ = std::max(largest_, message.size());
    messages_.push_back(std::move(message));
    return bytes_ <= limit::unsent_bytes + largest_ + second_largest_;
  }

  [[nodiscard]] std::size_t size() const { return messages_.size(); }
  [[nodiscard]] bool empty() const { return messages_.empty(); }
  /// It stays where it is until it is popped.
  [[nodiscard]] const std::string& front() const { return messages_.front(); }

  void pop() {
    bytes_ -= messages_.front().size();
    messages_.pop_front();
    if (messages_.empty()) largest_ = second_largest_ = 0;
  }

 private:
  std::deque<std::string> messages_;
  std::size_t bytes_ = 0;
  std::size_t largest_ = 0;  // since it was last empty
  std::size_t second_largest_ = 0;
};

}  // namespace maze::server
