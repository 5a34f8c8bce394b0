# Gives one case its verdict. AC is given last, and only on positive evidence.
# A subshell costs as much as a small case's run, so the usual path starts few.

# Only this file uses these. What every case of the present problem needs:
runner_binary='' solution_binary=''
# And what its cases have shown so far:
detail='' checker_trust='' riskiest='' highest_risk=0

# A report of a failure is brief, usual or ample.
begin_problem() {
  local settings=$1 wanted_detail=$2
  runner_binary=$(setting "$settings" runner)
  solution_binary=$(setting "$settings" solution)
  detail=$wanted_detail checker_trust='' riskiest='' highest_risk=0
}

# Takes over the subshell that it is called in. See tests/runner/runner.rs for what it replies.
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

# Only such an output is accepted without asking the runner.
is_plainly_right() {
  local settings=$1 answer=$2
  if has_setting "$settings" checker || find_second_answer "$answer" >/dev/null; then return 1; fi
  cmp -s "$WORK/stdout" "$answer"
}

check_output() {
  local settings=$1$'\n'"checker-trust $checker_trust" input=$2 answer=$3 second=''
  [[ $answer == *.out ]] || second=$(find_second_answer "$answer")
  become_runner "$settings" check "$input" "$answer" ${second:+"$second"}
}

# A case that was named shows the most, and a problem's first failure more than its later ones.
explain() {
  local settings=$1 verdict=$2 reply=$3 input=$4 answer=$5 wanted=$detail
  [[ $verdict != AC || $detail == ample ]] || return 0
  if [[ $detail == brief && ! -f $answer ]]; then
    wanted=usual # Its output is what the user came for.
  fi
  (become_runner "$settings" show "$input" "$answer" "$reply" "$wanted")
  if [[ $detail == usual && $verdict != FAIL ]]; then
    detail=brief
  fi
}

judge_case() {
  local settings=$1 input=$2 answer=$3 name=${2#tests/cases/} reply verdict
  local microseconds=0 stack_risk=0 peak_kb=''
  name=${name%.*}
  if ! is_readable_file "$input"; then
    fail "$name" "$input is missing or cannot be read"
    return 0
  fi
  reply=$(become_runner "$settings" run "$input" "$solution_binary") || die 'the runner has failed'
  verdict=${reply%% *}
  read -r _ microseconds stack_risk peak_kb <<<"$reply"
  if ((stack_risk > highest_risk)); then
    riskiest=$input highest_risk=$stack_risk
  fi

  if ! is_readable_file "$answer"; then
    local also="; the run gave $verdict: ${reply#*$'\n'}"
    [[ $verdict != OK ]] || also=''
    reply=$'FAIL \n'"$answer is missing or cannot be read$also"
  elif [[ $verdict == OK ]] && ! is_plainly_right "$settings" "$answer"; then
    reply=$(check_output "$settings" "$input" "$answer") || die 'the runner has failed'
    read -r _ checker_trust <<<"$reply"
  fi
  verdict=${reply%% *}
  [[ $verdict != OK ]] || verdict=AC
  record "$verdict" "$name" $((microseconds / 1000)) "$peak_kb"
  explain "$settings" "$verdict" "$reply" "$input" "$answer"
}

try_small_stack() {
  local settings=$1 name=${riskiest#tests/cases/}
  [[ -n $riskiest ]] || return 0
  (become_runner "$settings" stack "$riskiest" "${name%.*}" "$solution_binary")
}
