# The modes that tests/tools/ carries out: this file builds what they need and calls them.

# The status for a problem that lacks what the mode needs. WORK/lacks then says what.
readonly UNSUPPORTED=3

# abc300-a is the module abc300_a, and 1000 is _1000.
module_of() {
  local module=${1//-/_}
  [[ $module != [0-9]* ]] || module=_$module
  printf '%s' "$module"
}

has_module() {
  local problem=$1 path
  path=tests/tools/problems/$(module_of "$problem")
  [[ -f $path.rs || -f $path/mod.rs ]]
}

call_tools() {
  local mode=$1 problem=$2 settings=$3 tools
  if ! tools=$(build_rust tests/tools/tools.rs -O); then
    printf '%s\n' "$tools" >&2
    die 'tests/tools does not compile; it needs rustc 1.75 or later'
  fi
  settings+=$'\n'"problem $problem"$'\n'"module $(module_of "$problem")"
  "$tools" "$mode" "$WORK" "$settings"
}

has_own_inputs() {
  local settings=$1
  has_setting "$settings" generator || has_setting "$settings" file
}

# A problem without a module needs inputs from the user, and hears so before any build.
why_unregistered() {
  local mode=$1 problem=$2 settings=$3 needed=--generator module
  if ! has_setting "$settings" reference && ! has_setting "$settings" checker; then
    needed+=' and --reference'
  fi
  case $mode in
    gen) echo "$problem has no generator." ;;
    bench) echo "give input files or a --generator, since $problem has no generator." ;;
    stress)
      echo "give $problem a $needed, as in"
      echo "  ./run_tests.sh --stress $problem --generator gen.py --reference brute.py"
      echo 'Or register it, so that a failing input is also made smaller:'
      ;;
  esac
  module=$(module_of "$problem")
  echo "Write tests/tools/problems/$module.rs (start from template.rs there),"
  echo "and add the line \`$module,\` to register! in tests/tools/problems.rs."
}

# The settings file, file-label and file-answer for each file. Its answer may be empty.
bench_files() {
  local file path answer settings=''
  for file in ${1+"$@"}; do
    path=$(absolute "$CALLER" "$file")
    if ! is_readable_file "$path" || [[ $path == *$'\n'* ]]; then
      printf 'cannot read the input file "%s"\n' "$file"
      return 1
    fi
    answer=''
    if is_input "$path"; then
      answer=$(find_answer "$path")
    fi
    settings+="file $path"$'\n'"file-label $file"$'\n'"file-answer $answer"$'\n'
  done
  printf '%s' "$settings"
}

# The settings that a mode adds, from the names that follow the problem's.
mode_settings() {
  local mode=$1 given=$2
  shift 2
  case $mode in
    gen) printf 'shape %s\n' "${1-}" ;;
    bench) bench_files ${1+"$@"} ;;
    stress)
      printf 'replay-case %s\n' "$(as_arguments judge "$given")"
      printf 'replay-search %s\n' "$(as_arguments stress "$given")"
      ;;
  esac
}

run_problem() {
  local mode=$1 problem=$2 given=$3 settings solution
  if ! settings=$(settings_for "$mode" "$problem" "$given"); then
    complain "$settings"
    return 1
  elif ! has_module "$problem" && ! has_own_inputs "$settings"; then
    why_unregistered "$mode" "$problem" "$settings" >"$WORK/lacks"
    return "$UNSUPPORTED"
  fi
  if [[ $mode != gen ]]; then
    build_runner
    if ! settings=$(prepare_helpers "$settings"); then
      complain "$settings"
      return 1
    fi
    solution=$(build_solution "$problem" "$settings") || {
      print_verdict "$(verdict_on_build $?)" "$problem"
      printf '%s\n' "$solution" | indent
      return 1
    }
    print_note "$(remark_on_packing "$problem" "$solution")"
    settings+=$'\n'"runner $RUNNER"$'\n'"solution $solution"
  fi
  call_tools "$mode" "$problem" "$settings"
}

# The mode is stress, gen or bench. Without a name, it takes every problem that has what it needs.
run_mode() {
  local mode=$1 given=$2 sources=(src/bin/*.rs) source problem added tried='' status=0
  shift 2
  if (($#)); then
    problem=$(problem_of "$1") || exit
    sources=("src/bin/$problem.rs")
    shift
  else
    given+=$'among-others yes\n'
  fi
  added=$(mode_settings "$mode" "$given" ${1+"$@"}) || die "$added"
  open_cache
  for source in ${sources[@]+"${sources[@]}"}; do
    problem=${source#src/bin/}
    run_problem "$mode" "${problem%.rs}" "$given$added"
    case $? in
      0) tried=yes ;;
      2) exit 2 ;;
      "$UNSUPPORTED")
        has_setting "$given" among-others || die "$(<"$WORK/lacks")"
        echo "Skipped: $(<"$WORK/lacks")"
        ;;
      *) tried=yes status=1 ;;
    esac
  done
  [[ -n $tried ]] || die "no problem can be run with --$mode"
  return "$status"
}
