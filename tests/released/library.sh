#!/usr/bin/env bash
# Installs a build, then builds a release's outside project against it and runs its programs.
# Usage: library.sh RELEASE BUILD
set -euo pipefail
release=$(realpath "$1") build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
cmake -G Ninja -S "$release/library" -B "$scratch/build" -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build "$scratch/build" --parallel 2

cp -r "$release/files" "$scratch/files"
cd "$scratch/files"
../build/uses_maze
../build/uses_image
