# Finds what to judge, builds it, and keeps the score.

# Only this file uses these.
passed=0 failed=0 slowest='' slowest_ms=-1

# The figures are those of a run, and may be empty.
record() {
  local verdict=$1 name=$2 milliseconds=$3 peak_kb=$4
  if [[ $verdict == AC ]]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
  if ((${milliseconds:--1} > slowest_ms)); then
    slowest=$name slowest_ms=$milliseconds
  fi
  print_verdict "$verdict" "$name" "$milliseconds" "$peak_kb"
}

fail() {
  local name=$1 reason=$2 verdict=${3-FAIL}
  record "$verdict" "$name" '' ''
  printf '%s\n' "$reason" | indent
}

# Judges the records of WORK/listing. A case that silently never ran would look like a pass.
judge_listing() {
  local settings=$1 folder=$2 kind name path answers others=()
  while read_record; do
    name=${name#tests/cases/}
    case $kind in
      case) judge_case "$settings" "$name" "$path" "${answers[@]}" </dev/null ;;
      lone) fail "$name" "$path is missing or cannot be read" ;;
      unreadable) fail "${name%/}" 'not run: it cannot be read' ;;
      misnamed) fail "$name" 'not run: a case is tests/cases/PROBLEM/NAME.in with NAME.out or NAME.ans,
or in/NAME with out/NAME' ;;
      other) others+=("$path") ;;
    esac
  done <"$WORK/listing"
  ((${#others[@]} == 0)) || note_other_files "$folder" "${others[@]}"
}

judge_cases() {
  local settings=$1 selection=$2 problem=${2%%/*} binary=$3 wanted=usual
  local judged_before=$((passed + failed))
  if [[ $selection == */* && ! -d tests/cases/$selection ]]; then
    wanted=ample
  fi
  begin_problem "$binary" "$wanted"
  judge_listing "$settings"$'\n'"problem $problem" "tests/cases/$problem"
  if ((passed + failed == judged_before)); then
    fail "$selection" "no cases: paste the samples into ./run_tests.sh --import $problem,
or put .in and .out pairs in tests/cases/$selection/"
  fi
  note_on_writes "$problem"
  try_small_stack "$settings"
}

judge_selection() {
  local given=$1 selection=$2 problem=${2%%/*} settings built
  if ! settings=$(settings_for judge "$problem" "$given") ||
    ! settings=$(prepare_helpers "$settings"); then
    fail "$problem" "$settings"
    return
  fi
  if built=$(build_solution "$problem" "$settings"); then
    judge_cases "$settings" "$selection" "$built"
  else
    fail "$problem" "$built" "$(verdict_on_build $?)"
    built=''
  fi
  note_on_source "$problem" "$built"
}

note_on_source() {
  local problem=$1 binary=$2
  is_first_note "source of $problem" || return 0
  note_on_block "src/bin/$problem.rs"
  [[ -z $binary ]] || print_note "$(remark_on_packing "$problem" "$binary")"
}

judge_name() {
  local given=$1 selection=$2 typed=$3 problem=${2%%/*}
  if [[ $problem == [!.]* ]] && is_problem "$problem"; then
    list_cases "$selection" >"$WORK/listing" || die "cannot write to $WORK"
    if [[ -s $WORK/listing || $selection != */* || -d tests/cases/$selection ]]; then
      judge_selection "$given" "$selection"
    else
      fail "$typed" "matches nothing: there is no tests/cases/$selection.in"
    fi
  elif [[ $problem == [!.]* && -d tests/cases/$problem ]]; then
    fail "$problem" "tests/cases/$problem/ has no source: src/bin/$problem.rs is missing"
  else
    fail "$typed" "matches nothing: $(why_no_problem "$selection" "$typed")"
  fi
}

judge_everything() {
  local given=$1 path name loose=()
  for path in src/bin/*.rs; do
    name=${path#src/bin/}
    judge_name "$given" "${name%.rs}" "$path"
  done
  for path in tests/cases/*; do
    name=${path#tests/cases/}
    if [[ -d $path ]]; then
      is_problem "$name" || judge_name "$given" "$name" "$path"
    elif [[ -L $path ]]; then
      fail "$name" 'not run: it is a link, but not to a folder of cases'
    else
      loose+=("$path")
    fi
  done
  ((${#loose[@]})) || return 0
  printf '%s\0' "${loose[@]}" | sort_into_cases tests/cases >"$WORK/listing" || exit 1
  judge_listing '' tests/cases
}

judge() {
  local given=$1 typed
  shift
  open_cache
  build_runner
  (($#)) || judge_everything "$given"
  for typed in ${1+"$@"}; do
    judge_name "$given" "$(selection_of "$typed")" "$typed"
  done
  ((passed + failed)) || fail src/bin 'no problems to judge'
  echo
  [[ -z $slowest ]] || printf 'Slowest: %s, %d ms\n' "$slowest" "$slowest_ms"
  printf '%d passed, %d failed\n' "$passed" "$failed"
  ((failed == 0))
}
