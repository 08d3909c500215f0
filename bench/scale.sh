#!/usr/bin/env bash
# Solves a maze of 20,001x20,001 tiles from a file, and one of a tenth of that area.
# It needs 800 MB of free disk. Usage: scale.sh PROGRAM
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

printf '\n%-14s %-12s %8s %8s\n' tiles algorithm seconds MB
for algorithm in backtracker kruskal; do
  for cells in 3162 10000; do
    "$1" generate --size "${cells}x$cells" --algorithm $algorithm --seed 1 -o "$scratch/maze" 2>/dev/null
    /usr/bin/time -f '%e %M' -o "$scratch/$cells" "$1" solve "$scratch/maze" >/dev/null
    awk -v side=$((2 * cells + 1)) -v algorithm=$algorithm \
      '{ printf "%-14s %-12s %8.2f %8.0f\n", side "x" side, algorithm, $1, $2 / 1000 }' "$scratch/$cells"
  done
  paste "$scratch/3162" "$scratch/10000" |
    awk '{ printf "%-27s %7.1fx %7.1fx\n", "ten times the area", $3 / $1, $4 / $2 }'
done
