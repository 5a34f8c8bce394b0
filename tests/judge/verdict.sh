# Gives one case its verdict. AC is given last, and only on positive evidence.
# A subshell costs as much as a small case's run, so the usual path starts few.

# Only this file uses these. What every case of the present problem needs:
solution_binary=''
# And what its cases have shown so far. `riskiest` is a case's input and name.
detail='' checker_trust='' riskiest=() highest_risk=0
# The first case that made many writes, and how many.
wasteful=()

# A report of a failure is brief, usual or ample.
begin_problem() {
  solution_binary=$1 detail=$2
  checker_trust='' riskiest=() highest_risk=0 wasteful=()
}

# Takes over the subshell that it is called in. See tests/runner/runner.rs for what it replies.
become_runner() {
  local settings=$1
  shift
  exec "$RUNNER" "$WORK" "$settings" "$@"
}

# Only such an output is accepted without asking the runner.
is_plainly_right() {
  local settings=$1 answer=$2 other_answer=${3-}
  ! has_setting "$settings" checker && [[ -z $other_answer && -f $answer ]] &&
    cmp -s "$WORK/stdout" "$answer"
}

judge_case() {
  local settings=$1$'\n'"checker-trust $checker_trust" name=$2 input=$3 answers=("${@:4}")
  local reply verdict microseconds stack_risk writes peak_kb
  if ! is_readable_file "$input"; then
    fail "$name" "$input is missing or cannot be read"
    return
  fi
  reply=$(become_runner "$settings" run "$input" "$solution_binary") || die 'the runner has failed'
  read -r verdict microseconds stack_risk writes peak_kb <<<"$reply"
  if ((writes > 0 && ${#wasteful[@]} == 0)); then wasteful=("$name" "$writes"); fi
  if ((stack_risk > highest_risk)); then
    riskiest=("$input" "$name") highest_risk=$stack_risk
  fi
  if [[ $verdict != OK || $detail == ample ]] ||
    ! is_plainly_right "$settings" "${answers[@]}"; then
    reply=$(become_runner "$settings" check "$input" "$reply" "$detail" "${answers[@]}") ||
      die 'the runner has failed'
    read -r verdict checker_trust <<<"$reply"
  fi
  [[ $verdict != OK ]] || verdict=AC
  record "$verdict" "$name" $((microseconds / 1000)) "$peak_kb"
  [[ $reply != *$'\n'* ]] || printf '%s\n' "${reply#*$'\n'}"
  # A problem's first failure shows more than its later ones.
  if [[ $detail == usual && $verdict != AC && $verdict != FAIL ]]; then
    detail=brief
  fi
}

try_small_stack() {
  local settings=$1
  ((highest_risk == 0)) || (become_runner "$settings" stack "${riskiest[@]}" "$solution_binary")
}

note_on_writes() {
  local problem=$1
  ((${#wasteful[@]})) && is_first_note "writes of $problem" || return 0
  print_note "${wasteful[0]} lost time to ${wasteful[1]} writes, and each is a system call"
  indent <<'END'
println! and eprintln! write every line at once. Print with output.line, or call
output.buffer_println() first. Take eprintln! out of long loops.
END
}
