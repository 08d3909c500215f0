#!/usr/bin/env bash
# Fails if a file of a release's folder was edited, added or removed. Usage: unchanged.sh RELEASE
set -euo pipefail
cd "$1"

if ! find . -type f ! -name SHA256SUMS -print0 | LC_ALL=C sort -z | xargs -0 sha256sum |
  diff SHA256SUMS -; then
  echo "The files in $1 record a release. Put them back, and fix the product instead." >&2
  exit 1
fi
