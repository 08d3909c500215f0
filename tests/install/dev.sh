#!/usr/bin/env bash
# Checks how ./dev chooses what to build, and what it shows meanwhile. Usage: dev.sh SOURCE
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$1"
source scripts/packages.sh
source scripts/progress.sh

choice() { if needs_only_games "$@"; then echo games; else echo all; fi; }

while read -r expected line; do
  read -ra words <<<"$line"
  [[ $(choice "${words[@]}" </dev/null) == "$expected" ]] || { echo "'$line' should build: $expected" >&2; exit 1; }
done <<'END'
games play
games play classic --line --bot 2=explorer
games solve examples/race.txt
games draw race -o race.svg
games generate --mask heart
all serve
all book
all --help
all play --bot 2=run:./bot
all solve docs/photo.jpg
all solve tests/data/pictures/race.heic
all solve tests/data/pictures/cave.svg
all solve -
all solve /dev/stdin
all draw race -o race.PNG
all draw race --output=race.pdf
all generate --mask text:HI
all generate --mask=tests/data/pictures/race.avif
END

[[ $(quietly Building printf '[1/2] Building a\nnoise\n[2/2] Linking b\n' 2>&1) == Building ]]
[[ $(quietly Building printf '[0/2] Re-checking\nninja: no work to do.\n' 2>&1) == '' ]]
[[ $(quietly Building sh -c 'echo the cause; exit 3' 2>&1 || echo "status $?") == $'the cause\nstatus 3' ]]
