#!/usr/bin/env bash
# Times whole processes on Moving AI scenarios, and checks every length against the file's own.
# The plain A* answers every twentieth line, and its time is scaled. Times are CPU time, the best
# of a few runs. Usage: scenarios.sh BUILD MAP SCEN [MAP SCEN]...
set -euo pipefail
(($# >= 3 && $# % 2 == 1)) || { echo "Give a .map and its .scen, or several such pairs." >&2; exit 2; }
build=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C TIMEFORMAT='%3U %3S'

best_seconds() { # RUNS COMMAND...
  local run
  for ((run = 0; run < $1; ++run)); do
    { time "${@:2}" >"$scratch/answers" 2>&3; } 3>&2 2>&1
  done | awk '{ print $1 + $2 }' | sort -g | sed -n 1p
}

printf '%-28s %7s %6s %9s %9s %8s\n' map pairs wrong 'A* s' 'ours ms' faster
status=0
for (( ; $# > 0; )); do
  awk 'NR > 1 && NF' "$2" >"$scratch/all"
  awk 'BEGIN { print "version 1" } NR % 20 == 10' "$scratch/all" >"$scratch/sample"
  plain=$(best_seconds 2 "$build/bench/maze_astar" "$1" "$scratch/sample")
  sampled=$(wc -l <"$scratch/answers")
  ours=$(best_seconds 7 "$build/maze" solve "$1" --pairs "$2" --diagonal)
  paste "$scratch/answers" "$scratch/all" |
    awk -v map="${1##*/}" -v plain="$plain" -v sampled="$sampled" -v ours="$ours" '
      { off = $1 > $NF ? $1 - $NF : $NF - $1; wrong += off > 0.001 && off > $NF / 100000 }
      END {
        plain *= sampled ? NR / sampled : 0
        printf "%-28s %7d %6d %9.2f %9.0f %7.1fx\n", map, NR, wrong, plain, 1000 * ours, plain / ours
        exit wrong > 0
      }' || status=1
  shift 2
done
exit $status
