#!/usr/bin/env bash
# The local judge: usage and dispatch. tests/judge/ does the work, from the project's root.
# All of it runs on bash 3.2, without GNU-only flags. Reference: docs/harness.md.
[ -n "${BASH_VERSION-}" ] || exec bash "$0" "$@"
set -u +o posix
set -o pipefail
shopt -s nullglob
unset CDPATH
# shellcheck disable=SC2034 # For the parts.
readonly CALLER=$PWD CALLER_LOCALE=${LC_ALL-}
# For decimal points, and text tools that work on bytes.
export LC_ALL=C

usage() {
  cat <<'END'
Usage: ./run_tests.sh --new NAME...             start src/bin/NAME.rs from the template
       ./run_tests.sh --import PROBLEM          paste the page's samples, and save them as cases
       ./run_tests.sh [PROBLEM[/CASE]...]       judge tests/cases/PROBLEM/; a named CASE shows more
       ./run_tests.sh --pack PROBLEM            print the one file to paste, with its modules
       ./run_tests.sh --stress [PROBLEM]        find and save a failing input
       ./run_tests.sh --bench [PROBLEM [FILE...]]   time on these files, or on its own inputs
       ./run_tests.sh --gen PROBLEM [SHAPE]     print a large input, or list the shapes
       ./run_tests.sh --sync                    copy the template's I/O block to the others

  --time-limit SECONDS   judge, stress          default 2
  --memory-limit MB      judge, stress          default 256
  --debug                judge, stress          check overflows and debug assertions
  --tolerance E          judge, stress, bench   compare tokens, and decimals within E
  --checker PROGRAM      judge, stress, bench   gets the paths of the input, the output and the
                                                answer; exits with 0 to accept, 1 to reject
  --generator PROGRAM    stress, bench          gets a seed as its argument, and prints an input
  --reference PROGRAM    stress, bench          a brute force, or a rival to time
  --seed N               stress, gen
  --count N              stress                 default 1000
  --scale K              gen, bench             a multiple of the official size

A PROGRAM is a .rs, .cpp, .cc or .py file with any arguments, or a shell command.
tests/cases/PROBLEM/options holds a problem's default options, one a line.
A PROGRAM that is named there runs in that folder.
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

dispatch() {
  local mode=$1 given=$2
  shift 2
  open_workspace
  case $mode in
    judge) supervise judge "$given" ${1+"$@"} ;;
    new) new_problems "$@" ;;
    sync) sync_blocks ;;
    import) import_samples "$1" ;;
    pack) supervise pack "$1" ;;
    *) supervise run_mode "$mode" "$given" ${1+"$@"} ;;
  esac
}

main() {
  local mode=judge given='' names=() option value parsed fault
  while (($#)); do
    case $1 in
      -h | --help)
        usage
        exit
        ;;
      --stress | --gen | --bench | --import | --pack | --new | --sync)
        [[ $mode == judge ]] || misuse "--$mode and $1 do not go together"
        mode=${1#--}
        ;;
      -*)
        option=$1 value=''
        if [[ $option != --debug ]] && (($# > 1)); then
          value=$2
          shift
        fi
        parsed=$(parse_option "$CALLER" "$option" "$value") || misuse "$parsed"
        given+=$parsed$'\n'
        ;;
      *) names+=("$1") ;;
    esac
    shift
  done
  fault=$(check_usage "$mode" "$given" ${#names[@]}) || misuse "$fault"
  dispatch "$mode" "$given" ${names[@]+"${names[@]}"}
}

enter_project
for part in common workspace settings options names cases cache build source helpers report \
  verdict judge tools new pack import sync; do
  # shellcheck disable=SC1090 # Each is checked on its own.
  source "tests/judge/$part.sh" || exit 1
done
main ${1+"$@"}
