#!/usr/bin/env bash
# The local judge. This file reads the command line; tests/judge/ does the work.
# All of it runs on bash 3.2, without GNU-only flags. Reference: docs/harness.md.
set -u
unset CDPATH
# Decimal points, bytewise text tools, and panics that are quick to report.
export LC_ALL=C RUST_BACKTRACE=0

usage() {
  cat <<'END'
Usage: ./run_tests.sh [PROBLEM[/CASE]...]     judge tests/cases/PROBLEM/*.in
         [--time-limit SECONDS]               default 2; also for --stress
         [--memory-limit MB]                  default 256
       ./run_tests.sh --stress [PROBLEM] [--seed N] [--count N]
                                              find, shrink and save a failing input
       ./run_tests.sh --gen PROBLEM [SHAPE] [--seed N] [--scale K]
                                              print a large input, or list the shapes
       ./run_tests.sh --bench [PROBLEM] [--scale K]
                                              time against plain Rust
       ./run_tests.sh --import PROBLEM        turn the page's examples on stdin into cases
       ./run_tests.sh --new NAME              start a problem from the template
       ./run_tests.sh --sync                  copy the template's I/O block to the others

Exit status: 0 all passed, 1 a failure, 2 wrong usage.
END
}

die() {
  printf 'error: %s\n' "$1" >&2
  exit 1
}

misuse() {
  printf 'error: %s (see ./run_tests.sh --help)\n' "$1" >&2
  exit 2
}

# A dangling link counts too.
present() {
  [[ -e $1 || -L $1 ]]
}

absolute() {
  case $1 in
    /* | [A-Za-z]:*) printf '%s' "$1" ;;
    *) printf '%s' "$PWD/$1" ;;
  esac
}

milliseconds() {
  local fraction=000
  [[ $1 != *.* ]] || fraction=${1#*.}00
  echo $((10#${1%.*}${fraction:0:3}))
}

# set_option OPTION VALUE
set_option() {
  local whole='^[0-9]{1,9}$' seconds='^[0-9]{0,6}(\.[0-9]{1,3})?$'
  case $1 in
    --time-limit)
      [[ $2 =~ $seconds && $2 == *[1-9]* ]] ||
        misuse "$1 needs seconds above 0, such as 2 or 0.5, not \"$2\""
      time_limit=$2 time_limit_ms=$(milliseconds "$2")
      ;;
    --seed)
      [[ -n $2 && $2 != *[!0-9]* ]] || misuse "$1 needs a whole number, not \"$2\""
      seed=$2
      ;;
    *)
      [[ $2 =~ $whole && $2 == *[1-9]* ]] ||
        misuse "$1 needs a whole number from 1 to 999999999, not \"$2\""
      case $1 in
        --memory-limit) memory_limit=$((10#$2)) ;;
        --count) count=$2 ;;
        --scale) scale=$2 ;;
      esac
      ;;
  esac
  options="$options $1"
}

# Sets `mode`, `names` and the options' variables.
read_arguments() {
  while (($#)); do
    case $1 in
      -h | --help) usage && exit 0 ;;
      --stress | --gen | --bench | --import | --new | --sync)
        [[ $mode == judge ]] || misuse "$mode and $1 do not go together"
        mode=$1
        ;;
      --time-limit | --memory-limit | --seed | --count | --scale)
        (($# > 1)) || misuse "$1 needs a value"
        set_option "$1" "$2"
        shift
        ;;
      -*) misuse "unknown option $1" ;;
      *) names[${#names[@]}]=$1 ;;
    esac
    shift
  done
}

# mode_takes FEWEST_NAMES MOST_NAMES [OPTION...]
mode_takes() {
  local option
  ((${#names[@]} >= $1)) || misuse "$mode needs a name"
  ((${#names[@]} <= $2)) || misuse "too many names for $mode"
  shift 2
  for option in $options; do
    [[ " ${*-} " == *" $option "* ]] || misuse "$option does not go with ${mode/judge/judging cases}"
  done
}

# Sets `cache` and `scratch_parent` from the caller's directory, then leaves it.
enter_project() {
  local script=${BASH_SOURCE[0]} link
  while [[ -L $script ]]; do
    link=$(readlink "$script")
    [[ $link == /* ]] || link=$(dirname "$script")/$link
    script=$link
  done
  [[ -z ${CARGO_TARGET_DIR-} ]] || cache=$(absolute "$CARGO_TARGET_DIR")/judge
  scratch_parent=$(absolute "${TMPDIR:-/tmp}")
  cd -P "$(dirname "$script")" || exit 1
  cache=${cache:-$PWD/target/judge}
}

mode=judge names=() options='' cache=''
time_limit=2 time_limit_ms=2000 memory_limit=256 seed='' count=1000 scale=1
read_arguments ${1+"$@"}
case $mode in
  judge) mode_takes 0 $# --time-limit --memory-limit ;;
  --stress) mode_takes 0 1 --seed --count --time-limit ;;
  --gen) mode_takes 1 2 --seed --scale ;;
  --bench) mode_takes 0 1 --scale ;;
  --import | --new) mode_takes 1 1 ;;
  --sync) mode_takes 0 0 ;;
esac

enter_project
source tests/judge/process.sh || exit 1
source tests/judge/build.sh || exit 1
source tests/judge/sources.sh || exit 1
source tests/judge/verdict.sh || exit 1
source tests/judge/cases.sh || exit 1
source tests/judge/tools.sh || exit 1
shopt -s nullglob
open_scratch

set -- ${names[@]+"${names[@]}"}
case $mode in
  judge) judge ${1+"$@"} ;;
  --stress) stress ${1+"$@"} ;;
  --gen) generate "$@" ;;
  --bench) bench ${1+"$@"} ;;
  --import) import_examples "$1" ;;
  --new) new_problem "$1" ;;
  --sync) sync_blocks ;;
esac
