# Judges cases, and keeps the score. AC is given last, and only on positive evidence.

SMALL_STACK_MB=8

# Only this file uses these. The score of the whole run:
passed=0 failed=0 slowest='' slowest_ms=-1
# And what the present problem's cases have shown:
failure_lines='' checker_trust='' hungriest='' hungriest_kb=0

record() {
  local verdict=$1 name=$2 figures=$3
  if [[ $verdict == AC ]]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
  print_verdict "$verdict" "$name" "$figures"
}

fail() {
  local name=$1 reason=$2 verdict=${3-FAIL}
  record "$verdict" "$name" ''
  printf '%s\n' "$reason" | indent
}

case_name() {
  local name=${1#tests/cases/}
  printf '%s' "${name%.*}"
}

# Prints what the runner does: a line that starts with the verdict, and then any reason.
ask_runner() {
  local settings=$1 runner
  runner=$(setting "$settings" runner)
  "$runner" "$WORK" "$@" || printf 'FAIL\nthe runner ended with status %d\n' $?
}

run_solution() {
  local settings=$1 input=$2
  ask_runner "$settings" run "$input" "$(setting "$settings" solution)"
}

reason_in() {
  local result=$1
  printf '%s' "${result#*$'\n'}"
}

# A .out beside the .ans must agree with it, or one of them is not what the user takes it for.
check_second_answer() {
  local input=$1 answer=$2 tolerance=$3 second difference
  [[ $answer == *.[aA][nN][sS] ]] || return 0
  second=$(find_paired_file out "$input") || return 0
  if cmp -s "$second" "$answer"; then return 0; fi
  without_bom "$second" >"$WORK/second"
  if ! difference=$(compare_text "$WORK/second" "$answer" "$tolerance"); then
    printf '%s\n' "$second differs from the answer, $answer; delete the wrong one" "$difference"
    return 1
  fi
}

# Prints as the runner's `check` does.
check_output() {
  local settings=$1 input=$2 answer=$3 reason
  if has_setting "$settings" checker; then
    ask_runner "$settings"$'\n'"checker-trust $checker_trust" check "$input" "$WORK/stdout" "$answer"
    return
  fi
  reason=$(compare_text "$WORK/stdout" "$answer" "$(setting "$settings" tolerance)")
  case $? in
    0) echo OK ;;
    1) printf 'WA\n%s\n' "$reason" ;;
    *) printf 'FAIL\n%s\n' "${reason:-the comparison failed}" ;;
  esac
}

# Fails with the reason if the case has no one answer to go by.
check_answer_files() {
  local settings=$1 input=$2 answer=$3
  if ! is_readable_file "$answer"; then
    echo "$answer is missing or cannot be read"
    return 1
  fi
  has_setting "$settings" checker ||
    check_second_answer "$input" "$answer" "$(setting "$settings" tolerance)"
}

# A case that was named shows the most, and a problem's first failure more than its later ones.
explain() {
  local settings=$1 verdict=$2 reason=$3 input=$4 answer=$5 lines=$failure_lines
  if [[ $verdict == AC ]]; then
    if ((lines == AMPLE)); then show_stderr "$AMPLE" | indent; fi
    return
  fi
  if ((lines == BRIEF)) && [[ ! -f $answer ]]; then
    lines=$USUAL # Its output is what the user came for.
  fi
  show_failure "$settings" "$verdict" "$reason" "$input" "$answer" "$lines" | indent
  if ((failure_lines == USUAL)) && [[ $verdict != FAIL ]]; then
    failure_lines=$BRIEF
  fi
}

judge_case() {
  local settings=$1 input=$2 name answer result verdict microseconds peak_kb reason='' fault
  name=$(case_name "$input")
  answer=$(find_answer "$input") || answer=${input%.*}.out
  if ! is_readable_file "$input"; then
    fail "$name" "$input is missing or cannot be read"
    return
  fi
  result=$(run_solution "$settings" "$input")
  read -r verdict microseconds peak_kb <<<"$result"
  if ! fault=$(check_answer_files "$settings" "$input" "$answer"); then
    reason=$fault
    [[ $verdict == OK ]] || reason+="; the run gave $verdict: $(reason_in "$result")"
    verdict=FAIL
  elif [[ $verdict == OK ]]; then
    result=$(check_output "$settings" "$input" "$answer")
    read -r verdict checker_trust <<<"$result"
  fi
  if [[ $verdict == OK ]]; then
    verdict=AC
  elif [[ -z $reason ]]; then
    reason=$(reason_in "$result")
  fi

  local milliseconds=$((${microseconds:-0} / 1000))
  record "$verdict" "$name" "$(format_figures "$milliseconds" "$peak_kb")"
  explain "$settings" "$verdict" "$reason" "$input" "$answer"
  if ((milliseconds > slowest_ms)); then
    slowest=$name slowest_ms=$milliseconds
  fi
  if [[ $verdict == AC ]] && ((${peak_kb:-0} > hungriest_kb)); then
    hungriest=$input hungriest_kb=$peak_kb
  fi
}

try_small_stack() {
  local settings=$1 input=$2 result
  result=$(run_solution "$settings"$'\n'"stack-mb $SMALL_STACK_MB" "$input")
  if [[ $result == RE* ]]; then
    print_verdict note "$(case_name "$input") crashes with the $SMALL_STACK_MB MB of stack that some judges give" ''
    echo "The header of $TEMPLATE shows how to ask for more." | indent
  fi
}

# A case that silently never ran would look like a pass.
fail_unrun() {
  local kind=$1 path=$2 name=${2#tests/cases/}
  case $kind in
    unreadable) fail "$name" 'not run: it cannot be read' ;;
    lone) fail "${name%.*}" "${path%.*}.in is missing or cannot be read" ;;
    misnamed) fail "$name" 'not run: a case is tests/cases/PROBLEM/NAME.in with NAME.out or NAME.ans' ;;
  esac
}

judge_cases() {
  local settings=$1 selection=$2 kind path cases=0 others=()
  failure_lines=$USUAL checker_trust='' hungriest='' hungriest_kb=$((SMALL_STACK_MB * 1024))
  if [[ $selection == */* && ! -d tests/cases/$selection ]]; then
    failure_lines=$AMPLE
  fi
  list_cases "$selection" >"$WORK/listing" || die "cannot write to $WORK"
  while IFS='' read -r -d '' kind <&3 && IFS='' read -r -d '' path <&3; do
    case $kind in
      case) judge_case "$settings" "$path" 3<&- ;;
      other) others+=("$path") ;;
      *) fail_unrun "$kind" "$path" ;;
    esac
    [[ $kind == other ]] || cases=$((cases + 1))
  done 3<"$WORK/listing"
  ((cases)) || fail "$selection" "no cases: paste the samples into ./run_tests.sh --import ${selection%%/*},
or put .in and .out pairs in tests/cases/$selection/"
  [[ -z $hungriest ]] || try_small_stack "$settings" "$hungriest"
  ((${#others[@]} == 0)) || note_other_files "tests/cases/${selection%%/*}" "${others[@]}"
}

judge_selection() {
  local given=$1 selection=$2 problem=${2%%/*} settings solution remark
  if ! settings=$(settings_for judge "$problem" "$given"); then
    fail "$problem" "$settings"
    return
  fi
  if ! settings=$(prepare_helpers "$settings"); then
    fail "$problem" "$settings"
    return
  fi
  if solution=$(build_solution judge "$problem" "$settings"); then
    judge_cases "$settings"$'\n'"solution $solution" "$selection"
  else
    fail "$problem" "$solution" CE
  fi
  remark=$(remark_on_block "src/bin/$problem.rs")
  [[ -z $remark ]] || print_verdict note "$remark" ''
}

names_any_case() {
  local selection=$1
  [[ $selection != */* || -d tests/cases/$selection ]] || find_named_case "$selection" >/dev/null
}

judge_name() {
  local given=$1 selection=$2 typed=$3 problem=${2%%/*}
  if [[ $problem == [!.]* ]] && is_problem "$problem"; then
    if names_any_case "$selection"; then
      judge_selection "$given" "$selection"
    else
      fail "$typed" "matches nothing: there is no tests/cases/$selection.in"
    fi
  elif [[ $problem == [!.]* && -d tests/cases/$problem ]]; then
    fail "$problem" "tests/cases/$problem/ has no source: src/bin/$problem.rs is missing"
  else
    fail "$typed" "matches nothing: $(why_no_problem "$selection")"
  fi
}

judge_everything() {
  local given=$1 path name others=()
  for path in src/bin/*.rs; do
    name=${path#src/bin/}
    judge_name "$given" "${name%.rs}" "$path"
  done
  for path in tests/cases/*; do
    name=${path#tests/cases/}
    if [[ -d $path ]]; then
      is_problem "$name" || judge_name "$given" "$name" "$path"
    elif [[ -L $path ]] || looks_like_a_case "$name"; then
      fail_unrun misnamed "$path"
    else
      others+=("$path")
    fi
  done
  ((${#others[@]} == 0)) || note_other_files tests/cases "${others[@]}"
}

judge() {
  local given=$1 runner typed
  shift
  open_cache
  runner=$(build_runner) || exit
  given+="runner $runner"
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
