# shellcheck shell=dash disable=SC3044
# A shell of its own runs the body, so that the reader's aliases, functions and options stay out.
# Where that is bash it takes in exported functions, and its `compgen` lists them.
# ANCHOR: try
try() { command sh -s -- "$@"; } <<'EOF'
  for name in $(compgen -A function 2>/dev/null); do unset -f "$name"; done
  [ $# -ge 2 ] || { echo "No command was given. Use: try FOLDER COMMAND"; exit 2; }
  set +C
  tests=$1
  shift
  [ -n "$(find "$tests/" -maxdepth 1 -name '*.in')" ] || { echo "No tests in $tests."; exit 2; }
  scratch=$(mktemp -d) || exit 2
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 130' HUP INT PIPE TERM
  ulimit -f 100000
  ulimit -S -s 262144 2>/dev/null || ulimit -S -s 65000
  export ONLINE_JUDGE=true
  words() { LC_ALL=C tr -s '[:space:]' '\n' <"$1" | LC_ALL=C grep -a .; }
  quote() { for word; do printf "'%s' " "$(printf '%s\n' "$word" | sed "s/'/'\\\\''/g")"; done; }
  show() {
    echo "--- $1"
    head -n 20 "$2" | head -c 3000 | tee "$scratch/shown" | grep -a ''
    cmp -s "$2" "$scratch/shown" || { echo "--- its end"; tail -c 500 "$2" | tail -n 5 | grep -a ''; }
  }
  for input in "$tests"/*.in; do
    printf '%s\n' "$input"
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
    else
      code=$?
      echo "The program failed, with exit status $code."
      case $([ $code -gt 128 ] && kill -l $code 2>/dev/null) in
        SEGV | BUS) echo "That stands for an invalid memory access, or segfault." ;;
        ABRT) echo "That stands for an abort." ;;
        FPE) echo "That stands for an arithmetic error." ;;
        ILL | TRAP) echo "That stands for an illegal instruction." ;;
        KILL) echo "That stands for a kill from outside." ;;
      esac
      [ "$(cat "$got" "$errors" | wc -c)" -lt 50000000 ] || echo "It printed over 50 MB, and was stopped."
    fi
    [ "$(wc -c <"$input")" -lt 500 ] && { show input "$input"; show expected "$right"; show got "$got"; }
    [ -s "$errors" ] && show "standard error" "$errors"
    echo "--- to run this test again"
    printf '%s\n' "(ulimit -S -s $(ulimit -s); ONLINE_JUDGE=true $(quote "$@")< $(quote "$input"))"
    echo "See the page 'A right idea that still fails', which spoils nothing."
    echo "The problem also has a Mistakes page, which gives the solution away."
    exit 1
  done
  echo "All tests passed. Time and memory were not checked."
EOF
# ANCHOR_END: try
