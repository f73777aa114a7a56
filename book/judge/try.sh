# shellcheck shell=bash
# The function has no comments, since zsh would take them for commands when it is pasted.
# ANCHOR: try
try() (
  [ $# -ge 2 ] || { echo "No command was given. Use: try FOLDER COMMAND"; exit 2; }
  tests=$1
  shift
  find "$tests/" -maxdepth 1 -name '*.in' | grep -q . || { echo "No tests in $tests."; exit 2; }
  scratch=$(mktemp -d) || exit 2
  trap 'rm -r "$scratch"' EXIT
  trap 'exit 130' INT
  ulimit -f 100000
  ulimit -s 262144 2>/dev/null || ulimit -s 65000
  words() { LC_ALL=C tr -s '[:space:]' '\n' <"$1" | LC_ALL=C grep -a .; }
  short() { [ "$(wc -c <"$1")" -lt 500 ]; }
  show() {
    echo "--- $1"
    short "$2" || { head -c 250 "$2" | head -n 4 | grep -a ''; echo "..."; }
    if short "$2"; then cat "$2"; else tail -c 250 "$2" | tail -n 4; fi | grep -a ''
  }
  for input in "$tests"/*.in; do
    echo "$input"
    right=${input%.in}.out got=$scratch/got errors=$scratch/errors
    if "$@" <"$input" >"$got" 2>"$errors"; then
      [ "$(words "$got" | cksum)" = "$(words "$right" | cksum)" ] && continue
      words "$got" | awk '
        function compare(right, place) {
          if ((getline got <"/dev/stdin") < 1) got = "no more"
          if (got != right "" && faults++ == 0)
            printf "Wrong answer at %s: expected %s, got %.40s\n", place, right, got
        }
        { for (i = 1; i <= NF; i++) compare($i, "line " NR ", number " i) }
        END { compare("no more", "the end") }' "$right"
      echo "See the page 'A right idea that still fails', which spoils nothing."
      echo "The problem also has a Mistakes page, which gives the solution away."
    else
      echo "The program failed, with exit status $?."
    fi
    short "$input" && { show input "$input"; show expected "$right"; show got "$got"; }
    [ -s "$errors" ] && show "standard error" "$errors"
    exit 1
  done
  echo "All tests passed. Time and memory were not checked."
)
# ANCHOR_END: try
