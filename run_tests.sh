#!/usr/bin/env bash
# The local judge: usage and dispatch. tests/judge/ does the work, from the project's root.
# All of it runs on bash 3.2, without GNU-only flags. Reference: docs/harness.md.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
set -u +o posix
shopt -s nullglob
unset CDPATH
# Decimal points, bytewise text tools, and panics that are quick to report.
export LC_ALL=C RUST_BACKTRACE=0

usage() {
  cat <<'END'
Usage: ./run_tests.sh [PROBLEM[/CASE]...]       judge the cases in tests/cases/PROBLEM/
       ./run_tests.sh --stress [PROBLEM]        find and save a failing input
       ./run_tests.sh --bench [PROBLEM [FILE...]]   time on these inputs, or generated ones
       ./run_tests.sh --gen PROBLEM [SHAPE]     print a large input, or list the shapes
       ./run_tests.sh --import PROBLEM          turn the page's examples on stdin into cases
       ./run_tests.sh --new NAME...             start problems from the template
       ./run_tests.sh --sync                    copy the template's I/O block to the others

  --time-limit SECONDS   judge, stress          default 2
  --memory-limit MB      judge                  default 256
  --debug                judge, stress          check overflows and debug assertions
  --tolerance E          judge, stress, bench   compare tokens, and decimals within E
  --checker PROGRAM      judge, stress, bench   gets the input, the output and the answer
  --generator PROGRAM    stress, bench          gets a seed, and prints an input
  --reference PROGRAM    stress, bench          a brute force, or a rival to time
  --seed N               stress, gen
  --count N              stress                 default 1000
  --scale K              gen, bench             a multiple of the official size

A PROGRAM is a .rs, .cpp or .cc file with any arguments, or a shell command.
tests/cases/PROBLEM/options holds defaults.
Exit status: 0 all passed, 1 a failure, 2 wrong usage.
END
}

enter_project() {
  local script=${BASH_SOURCE[0]} link
  while [[ -L $script ]]; do
    link=$(readlink "$script")
    [[ $link == /* ]] || link=$(dirname "$script")/$link
    script=$link
  done
  cd -P "$(dirname "$script")" || exit 1
}

# dispatch CALLER MODE SETTINGS [NAME...]
dispatch() {
  local caller=$1 mode=$2 settings=$3 work
  shift 3
  open_workspace "$(absolute "$caller" "${TMPDIR:-/tmp}")" || die 'cannot make a temporary folder'
  work=$(workspace)
  absolute "$caller" "${CARGO_TARGET_DIR:-$PWD/target}/judge" >"$work/cache" || exit 1
  case $mode in
    judge) judge "$work" "$caller" "$settings" ${1+"$@"} ;;
    new) new_problems "$@" ;;
    sync) sync_blocks ;;
    *) run_tools "$work" "$caller" "$mode" "$settings" ${1+"$@"} ;;
  esac
}

main() {
  local caller=$1 mode=judge settings='' names=() setting
  shift
  while (($#)); do
    case $1 in
      -h | --help) usage && exit 0 ;;
      --stress | --gen | --bench | --import | --new | --sync)
        [[ $mode == judge ]] || misuse "--$mode and $1 do not go together"
        mode=${1#--}
        ;;
      -*)
        if [[ $1 == --debug ]]; then
          setting=$(parse_option "$caller" "$1" '')
        else
          setting=$(parse_option "$caller" "$1" "${2-}") && shift
        fi || misuse "$setting"
        settings+=$setting$'\n'
        ;;
      *) names+=("$1") ;;
    esac
    shift
  done
  setting=$(check_usage "$mode" "$settings" ${#names[@]}) || misuse "$setting"
  dispatch "$caller" "$mode" "$settings" ${names[@]+"${names[@]}"}
}

started_in=$PWD
enter_project
for part in common options meter run build helpers compare sources cases judge tools; do
  # shellcheck disable=SC1090 # Each is checked on its own.
  source "tests/judge/$part.sh" || exit 1
done
main "$started_in" ${1+"$@"}
