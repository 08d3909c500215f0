// The keys of a request, which are the options of an operation.
#pragma once

#include "maze/operations.hpp"
#include "server/protocol/request_body.hpp"

namespace maze::server {

/// Gives each key's value to its option. Throws a `Refusal` for an unknown key or a bad value.
void take_keys(const std::vector<operations::Option>& options, const Json& keys);

}  // namespace maze::server
