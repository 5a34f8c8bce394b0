# The modes that tests/tools/ carries out: this file builds what they need and calls them.

# Their binary, once `require_tools` has run outside a subshell. Only this file uses it.
tools=''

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

require_tools() {
  [[ -z $tools ]] || return 0
  if ! tools=$(build_rust tests/tools/tools.rs -O); then
    printf '%s\n' "$tools" >&2
    die 'tests/tools does not compile; it needs rustc 1.75 or later'
  fi
}

call_tools() {
  local mode=$1 problem=$2 settings=$3
  require_tools
  settings+=$'\n'"problem $problem"$'\n'"module $(module_of "$problem")"
  "$tools" "$mode" "$WORK" "$settings"
}

# A setting for each part that the problem's module has: small, large, scalable and page.
module_offers() {
  local problem=$1
  if has_module "$problem"; then call_tools offers "$problem" ''; fi
}

how_to_register() {
  local problem=$1 module
  module=$(module_of "$problem")
  echo "Write tests/tools/problems/$module.rs (start from template.rs there),"
  echo "and add the line \`$module,\` to register! in tests/tools/problems.rs."
}

why_no_stress() {
  local problem=$1 settings=$2 offers=$3 needed=--generator
  if has_setting "$offers" small || has_setting "$settings" generator; then return 0; fi
  if ! has_setting "$settings" reference && ! has_setting "$settings" checker; then
    needed+=' and --reference'
  fi
  echo "give $problem a $needed, as in"
  echo "  ./run_tests.sh --stress $problem --generator gen.py --reference brute.py"
  echo 'Or register it, so that a failing input is also made smaller:'
  how_to_register "$problem"
}

why_no_large_inputs() {
  local problem=$1 offers=$2
  if ! has_setting "$offers" small; then
    echo "$problem has no generator."
    how_to_register "$problem"
  elif ! has_setting "$offers" large; then
    echo "$problem has no large inputs."
    echo "Set \`large\` in tests/tools/problems/$(module_of "$problem").rs."
  fi
}

why_no_bench() {
  local problem=$1 settings=$2 offers=$3
  if has_setting "$settings" file || has_setting "$settings" generator; then
    return 0
  elif ! has_setting "$offers" large; then
    echo "give input files or a --generator, since $(why_no_large_inputs "$problem" "$offers")"
  elif has_setting "$settings" among-others && ! has_setting "$offers" scalable; then
    ((10#$(setting "$settings" scale) == 1)) || echo "$problem has no larger inputs."
  fi
}

# Prints nothing if the mode can serve the problem.
why_unsupported() {
  local mode=$1 problem=$2 settings=$3 offers
  offers=$(module_offers "$problem") || return 1
  case $mode in
    stress) why_no_stress "$problem" "$settings" "$offers" ;;
    bench) why_no_bench "$problem" "$settings" "$offers" ;;
    gen) why_no_large_inputs "$problem" "$offers" ;;
  esac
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
  local mode=$1 problem=$2 settings=$3 runner solution
  if [[ $mode != gen ]]; then
    runner=$(build_runner) || exit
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
    settings+=$'\n'"runner $runner"$'\n'"solution $solution"
  fi
  call_tools "$mode" "$problem" "$settings"
}

run_one_problem() {
  local mode=$1 given=$2 typed=$3 problem added settings reason
  shift 3
  problem=$(problem_of "$typed") || exit
  added=$(mode_settings "$mode" "$given" ${1+"$@"}) || die "$added"
  settings=$(settings_for "$mode" "$problem" "$given$added") || die "$settings"
  if has_module "$problem"; then require_tools; fi
  reason=$(why_unsupported "$mode" "$problem" "$settings") || exit
  [[ -z $reason ]] || die "$reason"
  run_problem "$mode" "$problem" "$settings"
}

run_every_problem() {
  local mode=$1 given=$2 path problem settings reason tried='' status=0
  given+="among-others yes"$'\n'$(mode_settings "$mode" "$given")
  require_tools
  for path in src/bin/*.rs; do
    problem=$(basename "$path" .rs)
    if ! settings=$(settings_for "$mode" "$problem" "$given"); then
      complain "$settings"
      tried=yes status=1
      continue
    fi
    reason=$(why_unsupported "$mode" "$problem" "$settings") || exit
    if [[ -n $reason ]]; then
      echo "Skipped: $reason"
      continue
    fi
    tried=yes
    run_problem "$mode" "$problem" "$settings"
    case $? in
      0) ;;
      2) exit 2 ;;
      *) status=1 ;;
    esac
  done
  [[ -n $tried ]] || die "no problem can be run with --$mode"
  return "$status"
}

# The mode is stress, gen or bench.
run_mode() {
  local mode=$1 given=$2
  shift 2
  open_cache
  if (($#)); then
    run_one_problem "$mode" "$given" "$@"
  else
    run_every_problem "$mode" "$given"
  fi
}
