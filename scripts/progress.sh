# shellcheck shell=bash
# One line of progress on standard error, in place of what apt and the compiler print.

# Reads Ninja's "[3/40]" and apt's status lines. Nothing is shown for work that turns out to be done.
show_progress() { # LABEL
  local line step shown=''
  while IFS= read -r line; do
    if [[ $line =~ ^\[([1-9][0-9]*)/([0-9]+)\]\ (Building|Linking) ]]; then
      step="$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))%"
    elif [[ $line =~ ^dlstatus:[0-9]+:([0-9]+) ]]; then
      step="$((BASH_REMATCH[1] / 2))%"
    elif [[ $line =~ ^pmstatus:.*:([0-9]+)\.[0-9]+: ]]; then
      step="$((50 + BASH_REMATCH[1] / 2))%"
    else
      continue
    fi
    if [[ -t 2 ]]; then
      printf '\r%s: %4s' "$1" "$step"
    elif [[ ! $shown ]]; then
      echo "$1"
    fi
    shown=yes
  done >&2
  [[ ! $shown || ! -t 2 ]] || printf '\r%s: done\n' "$1" >&2
}

# Shows the command's own output only if it fails. It keeps off standard input and output, which
# belong to the program that "./dev run" starts.
quietly() { # LABEL COMMAND...
  local log status=0
  log=$(mktemp)
  "${@:2}" </dev/null 2>&1 | tee "$log" | show_progress "$1" || status=$?
  ((status == 0)) || grep -vE '^(dl|pm)status:' "$log" >&2 || true
  rm "$log"
  return "$status"
}
