# Gives one case its verdict. AC is given last, and only on positive evidence.
# A subshell costs as much as a small case's run, so the usual path starts few.

SMALL_STACK_MB=8

# Only this file uses these. The present problem's settings that every case needs:
runner_binary='' solution_binary='' tolerance=''
# And what its cases have shown so far:
failure_lines='' checker_trust='' hungriest='' hungriest_kb=0

begin_problem() {
  local settings=$1 lines=$2
  runner_binary=$(setting "$settings" runner)
  solution_binary=$(setting "$settings" solution)
  tolerance=$(setting "$settings" tolerance)
  failure_lines=$lines checker_trust='' hungriest='' hungriest_kb=$((SMALL_STACK_MB * 1024))
}

# Takes over the subshell that it is called in. It prints a line that starts with OK or a verdict,
# and then any reason: see tests/runner/runner.rs.
become_runner() {
  local settings=$1
  shift
  exec "$runner_binary" "$WORK" "$settings" "$@"
}

# The .out beside a .ans.
find_second_answer() {
  local answer=$1
  [[ $answer == *.[aA][nN][sS] ]] && find_paired_file out "$answer"
}

# A .out beside the .ans must agree with it, or one of them is not what the user takes it for.
check_second_answer() {
  local answer=$1 second difference
  second=$(find_second_answer "$answer") || return 0
  if cmp -s "$second" "$answer"; then return 0; fi
  without_bom "$second" >"$WORK/second"
  if ! difference=$(compare_text "$WORK/second" "$answer" "$tolerance"); then
    printf '%s\n' "$second differs from the answer, $answer; delete the wrong one" "$difference"
    return 1
  fi
}

# Prints as the runner's `check` does.
compare_output() {
  local answer=$1 reason
  if ! reason=$(check_second_answer "$answer"); then
    printf 'FAIL\n%s\n' "$reason"
    return
  fi
  reason=$(compare_text "$WORK/stdout" "$answer" "$tolerance")
  case $? in
    0) echo OK ;;
    1) printf 'WA\n%s\n' "$reason" ;;
    *) printf 'FAIL\n%s\n' "${reason:-the comparison failed}" ;;
  esac
}

is_plainly_right() {
  local answer=$1
  ! find_second_answer "$answer" >/dev/null && cmp -s "$WORK/stdout" "$answer"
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
  local settings=$1 input=$2 answer=$3 name=${2#tests/cases/} result verdict microseconds peak_kb
  name=${name%.*}
  if ! is_readable_file "$input"; then
    fail "$name" "$input is missing or cannot be read"
    return
  fi
  result=$(become_runner "$settings" run "$input" "$solution_binary") || die 'the runner has failed'
  read -r verdict microseconds peak_kb <<<"$result"

  if ! is_readable_file "$answer"; then
    local also="; the run gave $verdict: ${result#*$'\n'}"
    [[ $verdict != OK ]] || also=''
    result=FAIL$'\n'"$answer is missing or cannot be read$also"
  elif [[ $verdict == OK ]] && has_setting "$settings" checker; then
    settings+=$'\n'"checker-trust $checker_trust"
    result=$(become_runner "$settings" check "$input" "$WORK/stdout" "$answer") ||
      die 'the runner has failed'
    read -r _ checker_trust <<<"$result"
  elif [[ $verdict == OK ]] && ! is_plainly_right "$answer"; then
    result=$(compare_output "$answer")
  fi
  read -r verdict _ <<<"$result"
  [[ $verdict != OK ]] || verdict=AC

  record "$verdict" "$name" $((${microseconds:-0} / 1000)) "$peak_kb"
  explain "$settings" "$verdict" "${result#*$'\n'}" "$input" "$answer"
  if [[ $verdict == AC ]] && ((${peak_kb:-0} > hungriest_kb)); then
    hungriest=$input hungriest_kb=$peak_kb
  fi
}

# Only a case that took more memory than a small stack has can need more stack.
try_small_stack() {
  local settings=$1$'\n'"stack-mb $SMALL_STACK_MB" name=${hungriest#tests/cases/}
  [[ -n $hungriest ]] || return 0
  if [[ $(become_runner "$settings" run "$hungriest" "$solution_binary") == RE* ]]; then
    print_verdict note "${name%.*} crashes with the $SMALL_STACK_MB MB of stack that some judges give"
    echo "The header of $TEMPLATE shows how to ask for more." | indent
  fi
}
