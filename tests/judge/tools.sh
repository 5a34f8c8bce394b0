# The modes that tests/tools/ carries out: this file builds what they need and calls them.

# bench_files CALLER FILE...: the setting "file PATH" for each, and "answer PATH" if it has one
bench_files() {
  local caller=$1 file path
  shift
  for file in ${1+"$@"}; do
    path=$(absolute "$caller" "$file")
    if [[ ! -f $path || ! -r $path || $path == *$'\n'* ]]; then
      echo "cannot read the input file \"$file\""
      return 1
    fi
    [[ $path == *.[iI][nN] ]] && partner answer "$path" || REPLY=''
    printf 'file %s\nfile-label %s\nfile-answer %s\n' "$path" "$file" "$REPLY"
  done
}

# test_problem WORK TOOLS MODE PROBLEM SETTINGS: stress or bench
test_problem() {
  local settings=$5
  prepare_problem "$1" "$4" "$settings" >"$1/added"
  case $? in
    0) settings+=$'\n'$(<"$1/added") ;;
    2) report CE "$4" '' "$(<"$1/added")" && return 1 ;;
    *) printf 'error: %s\n' "$(<"$1/added")" >&2 && return 1 ;;
  esac
  [[ $3 != bench ]] || settings+=$'\n'"meter $(find_meter "$1")"
  run_interruptibly as_on_a_judge "$(setting "$settings" memory-limit)" "$2" "$3" "$4" "$settings"
}

# serve WORK TOOLS MODE PROBLEM GIVEN EXTRA_SETTINGS: status 3 with the reason if it cannot be served
serve() {
  local work=$1 tools=$2 mode=$3 problem=$4 settings
  if ! settings=$(settings_for "$mode" "$problem" "$5"); then
    printf 'error: %s\n' "$settings" >&2
    return 1
  fi
  settings+=$'\n'"work $work"$'\n'"bash $BASH"$'\n'$6
  "$tools" lacks "$mode" "$problem" "$settings" >"$work/lack" || return
  [[ ! -s $work/lack ]] || return 3
  case $mode in
    gen) run_interruptibly "$tools" gen "$problem" "$settings" ;;
    import) "$tools" import "$problem" "$settings" ;;
    *) test_problem "$work" "$tools" "$mode" "$problem" "$settings" ;;
  esac
}

# run_tools WORK CALLER MODE GIVEN [PROBLEM [SHAPE or FILE...]]
run_tools() {
  local work=$1 caller=$2 mode=$3 given=$4 problems=() extra='' tools problem served='' status=0
  shift 4
  if (($#)); then
    problem=$(problem_path "$caller" "$1")
    [[ -f src/bin/$problem.rs ]] || misuse "no such problem: $(why_no_problem "$problem")"
    problems=("$problem")
  else
    problems=(src/bin/*.rs) extra='among-others yes'
  fi
  case $mode in
    gen) extra="shape ${2-}" ;;
    bench) (($# < 2)) || extra=$(bench_files "$caller" "${@:2}") || die "${extra##*$'\n'}" ;;
    stress)
      extra="replay-case $(as_arguments judge "$given")"$'\n'
      extra+="replay-search $(as_arguments stress "$given")"
      ;;
  esac
  if ! build "$work" tree tests/tools/tools.rs >"$work/tools"; then
    cat "$work/tools" >&2
    die 'tests/tools does not compile; it needs rustc 1.75 or later'
  fi
  tools=$(<"$work/tools")
  for problem in ${problems[@]+"${problems[@]}"}; do
    problem=${problem#src/bin/} problem=${problem%.rs}
    serve "$work" "$tools" "$mode" "$problem" "$given" "$extra"
    case $? in
      0) served=yes ;;
      2) exit 2 ;;
      3) if (($#)); then die "$(<"$work/lack")"; else echo "Skipped: $(<"$work/lack")"; fi ;;
      *) served=yes status=1 ;;
    esac
  done
  [[ -n $served ]] || die "no problem can be run with --$mode"
  return "$status"
}
