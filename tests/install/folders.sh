#!/usr/bin/env bash
# The check of which folder uses which must pass what is allowed and name what is not.
# Usage: folders.sh SOURCE
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() { # FILE LINE
  rm -rf "$scratch/tree"
  mkdir -p "$(dirname "$scratch/tree/$1")"
  echo "$2" >"$scratch/tree/$1"
  cmake -DROOT="$scratch/tree" -P "$source/cmake/check_includes.cmake" 2>"$scratch/said"
}

refused() { # FILE LINE
  if check "$@" || ! grep -q "$1" "$scratch/said"; then
    echo "$1 got away with $2" >&2
    return 1
  fi
}

source=$1
check src/games/a.cpp '#include "base/bits.hpp"'
check app/cli/a.cpp '#include "maze/session.hpp"'
refused app/cli/a.cpp '#include "games/conventions.hpp"'
refused src/model/a.cpp '#include "search/flood.hpp"'
refused src/base/a.hpp '#include "maze/grid.hpp"'
refused src/generate/m1/a.cpp '#include "search/routes/goal_map.hpp"'
refused src/undeclared/a.cpp '#include "base/bits.hpp"'
refused app/cli/a.cpp '#include "formats/common/fields.hpp"'
refused app/server/protocol/a.cpp '#include "server/census.hpp"'
check src/platform/files/a.cpp '#include <unistd.h>'
check src/games/a.hpp 'std::filesystem::path save'
refused src/games/a.cpp '#include <unistd.h>'
refused src/formats/a.cpp '#include <fstream>'
refused src/games/a.cpp 'const auto time = std::chrono::steady_clock::now();'
refused src/games/a.cpp 'std::filesystem::remove(path);'
refused src/load/a.cpp 'throw Error("no start", "choose one with --from");'
