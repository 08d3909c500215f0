// The picture libraries take far longer to load than most commands take to run, so they are in a
// module of their own, which is loaded when it is first needed.
#pragma once

#include "maze/picture.hpp"

namespace maze::pictures {

/// As `maze::picture_tools`. Using any of them throws `parts::Missing` if the module cannot be
/// loaded.
PictureTools tools();

}  // namespace maze::pictures
