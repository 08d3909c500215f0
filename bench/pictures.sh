#!/usr/bin/env bash
# The memory that solving a 12-megapixel photo takes, and the time that the program takes to start.
# Usage: pictures.sh BUILD
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$1/bench/maze_photo" 4000 3000 30 >"$scratch/photo.jpg"
/usr/bin/time -f %M -o "$scratch/memory" "$1/maze" solve "$scratch/photo.jpg" -o "$scratch/solved.jpg" &>/dev/null
printf '\nA 12-megapixel photo, solved and drawn on: %d MB (400)\n' $(($(<"$scratch/memory") / 1000))

start=$(date +%s%N)
for _ in {1..100}; do "$1/maze" --version >/dev/null; done
awk -v spent=$(($(date +%s%N) - start)) 'BEGIN { printf "maze --version: %.1f ms\n", spent / 1e8 }'
