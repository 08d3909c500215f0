#pragma once

#include "server/protocol/site.hpp"

namespace maze::server {

/// Asks the system.
Machine this_machine();

}  // namespace maze::server
