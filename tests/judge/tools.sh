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

# A keyword cannot name a module, nor can a name beyond ASCII, nor one that problems.rs needs.
can_be_registered() {
  local problem=$1 folder=$WORK/probe module
  module=$(module_of "$problem")
  mkdir -p "$folder/probe" && : >"$folder/probe/$module.rs" || return 1
  printf 'mod probe { mod %s; use std::io; } fn main() {}' "$module" >"$folder/main.rs"
  run_rustc "$folder/main.rs" "$folder" --emit metadata >/dev/null 2>&1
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
  local mode=$1 problem=$2 module
  case $mode in
    bench) echo "$problem has no generator" ;;
    stress)
      echo "give $problem a --generator, as in"
      echo "  ./run_tests.sh --stress $problem --generator gen.py --reference brute.py"
      ;;
    gen)
      module=$(module_of "$problem")
      echo "$problem has no generator."
      if can_be_registered "$problem"; then
        echo "Write tests/tools/problems/$module.rs (start from template.rs there),"
        echo "and add the line \`$module,\` to register! in tests/tools/problems.rs."
      else
        echo 'No Rust module can have that name, so --gen needs the problem to be renamed.'
        echo '--stress and --bench take a --generator under any name.'
      fi
      ;;
  esac
}

# The settings for each file: file, file-label, a file-answer for each answer, and an empty one.
bench_files() {
  local folder=$1 file path
  shift
  for file in ${1+"$@"}; do
    path=$(absolute "$folder" "$file")
    if ! is_readable_file "$path" || [[ $path == *$'\n'* ]]; then
      die "cannot read the input file \"$file\""
    fi
    printf '%s\n' "file $path" "file-label $file"
    { find_answers "$path" && echo; } | sed 's/^/file-answer /'
  done
}

bench_stored_cases() {
  local problem=$1 given=$2 files path
  files=$(largest_inputs "$problem" | while read -r _ path; do bench_files "$PWD" "$path"; done)
  [[ -n $files ]] || die "give input files or a --generator, since $problem has no stored cases"
  run_problem bench "$problem" "$given$files"
}

# The settings that a mode adds, from the names that follow the problem's.
mode_settings() {
  local mode=$1 given=$2
  shift 2
  case $mode in
    gen) printf 'shape %s\n' "${1-}" ;;
    bench) bench_files "$CALLER" ${1+"$@"} ;;
    stress) printf 'replay %s\n' "$(as_arguments "$given")" ;;
  esac
}

run_problem() {
  local mode=$1 problem=$2 given=$3 settings solution status
  if ! settings=$(settings_for "$mode" "$problem" "$given"); then
    complain "$settings"
    return 1
  elif ! has_module "$problem" && ! has_own_inputs "$settings"; then
    why_unregistered "$mode" "$problem" >"$WORK/lacks"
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
  status=$?
  if ((status == UNSUPPORTED)) && ! can_be_registered "$problem"; then
    why_unregistered "$mode" "$problem" >"$WORK/lacks"
  fi
  return "$status"
}

# The mode is stress, gen or bench.
run_mode() {
  local mode=$1 given=$2 typed=${3-} problem added status
  if (($# == 2)); then
    run_all "$mode" "$given"
    return
  fi
  shift 3
  problem=$(problem_of "$typed") || exit
  added=$(mode_settings "$mode" "$given" ${1+"$@"}) || exit
  open_cache
  run_problem "$mode" "$problem" "$given$added"
  status=$?
  ((status == UNSUPPORTED)) || return "$status"
  [[ $mode == bench ]] || die "$(<"$WORK/lacks")"
  bench_stored_cases "$problem" "$given"
}

# It takes every problem that has what the mode needs.
run_all() {
  local mode=$1 given=$2$'among-others yes\n' source problem tried='' status=0
  given+=$(mode_settings "$mode" "$given")
  open_cache
  for source in src/bin/*.rs; do
    problem=${source#src/bin/}
    run_problem "$mode" "${problem%.rs}" "$given"
    case $? in
      0) tried=yes ;;
      2) exit 2 ;;
      "$UNSUPPORTED") echo "Skipped: $(<"$WORK/lacks")" ;;
      *) tried=yes status=1 ;;
    esac
  done
  [[ -n $tried ]] || die "no problem can be run with --$mode"
  return "$status"
}
