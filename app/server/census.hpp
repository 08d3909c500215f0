#pragma once

#include <boost/asio/ip/address.hpp>

#include <memory>
#include <string>
#include <unordered_map>

#include "server/protocol/limits.hpp"

namespace maze::server {

/// Counts open connections, in all and by address.
class Census {
 public:
  /// Keeps a connection counted for as long as it lives.
  struct Ticket {
    Ticket(Census& counter, const boost::asio::ip::address& from)
        : census(counter), address(from.to_string()) {
      ++census.total_;
      const std::size_t from_there = ++census.by_address_[address];
      is_one_too_many = census.total_ > limit::connections ||
                        (from_there > limit::connections_per_address && !from.is_loopback());
    }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket() {
      --census.total_;
      if (--census.by_address_[address] == 0) census.by_address_.erase(address);
    }

    Census& census;
    std::string address;
    bool is_one_too_many;
  };

 private:
  std::size_t total_ = 0;
  std::unordered_map<std::string, std::size_t> by_address_;
};

using Ticket = std::unique_ptr<Census::Ticket>;

}  // namespace maze::server
